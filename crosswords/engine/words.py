"""A word list as the generator takes it, and as it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crosswords.engine.letters import spell, without_accents
from i18n.messages import dump_message, load_message
from puzzles.engine.kind import Json


class Word(NamedTuple):
    """`spelling` is stored ready split, so that no later Unicode version can change a grid.

    It holds the cells with a dot between them, and a space between the words of a phrase.
    """

    spelling: str
    clue: str = ""

    @classmethod
    def of(
        cls, text: str, clue: str = "", language: str = "", *, drop_accents: bool = False
    ) -> "Word":
        parts = spell(text, language)
        if drop_accents:
            parts = [without_accents(part, language) for part in parts]
        return cls(" ".join(".".join(part) for part in parts), clue)

    @property
    def cells(self) -> list[str]:
        return self.spelling.replace(" ", ".").split(".")

    @property
    def length(self) -> int:
        return self.spelling.count(".") + self.spelling.count(" ") + 1

    @property
    def shown(self) -> str:
        """As in a word bank: ICE CREAM."""
        return self.spelling.replace(".", "")

    @property
    def answer(self) -> str:
        """As in the grid: ICECREAM."""
        return self.shown.replace(" ", "")

    @property
    def enumeration(self) -> str:
        """The length of each word, as in "3,5"."""
        return ",".join(str(part.count(".") + 1) for part in self.spelling.split(" "))

    @property
    def full_clue(self) -> str:
        """The clue, followed by the lengths if the answer is a phrase."""
        lengths = f"({self.enumeration})"
        if " " not in self.spelling or self.clue.replace(" ", "").endswith(lengths):
            return self.clue
        return f"{self.clue} {lengths}".lstrip()


@dataclass(frozen=True)
class WordList:
    """`warnings` say where the list could have been read in another way."""

    words: Sequence[Word]
    language: str = ""
    warnings: Sequence[str] = ()
    drop_accents: bool = False

    def as_text(self) -> str:
        """The list with tabs between words and clues, to be edited and read again."""
        lines = (f"{word.shown}\t{word.clue}".rstrip() for word in self.words)
        return "\n".join(lines)

    def dump(self) -> Json:
        words = [list(word) for word in self.words]
        data = {"words": words, "language": self.language, **dump_warnings(self.warnings)}
        # A stored list is named by its content, so one that keeps its accents gains no key.
        return {**data, "drop_accents": True} if self.drop_accents else data

    @classmethod
    def load(cls, data: Json) -> "WordList":
        words = list(map(Word._make, data["words"]))
        return cls(words, data["language"], load_warnings(data), data.get("drop_accents", False))


def dump_warnings(warnings: Sequence[str]) -> Json:
    """In English, as they have always been stored, and as messages for any reader."""
    messages = {"messages": dump_message(list(warnings))} if warnings else {}
    return {"warnings": list(warnings), **messages}


def load_warnings(data: Json) -> list[str]:
    return list(load_message(data.get("messages", data["warnings"])))
