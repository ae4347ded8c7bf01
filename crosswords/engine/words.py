"""A word list as the generator takes it, and as it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crosswords.engine.letters import spell
from puzzles.engine.kind import Json


class Word(NamedTuple):
    """`spelling` is stored ready split, so that no later Unicode version can change a grid.

    It holds the cells with a dot between them, and a space between the words of a phrase.
    """

    spelling: str
    clue: str = ""

    @classmethod
    def of(cls, text: str, clue: str = "", language: str = "") -> "Word":
        return cls(" ".join(".".join(part) for part in spell(text, language)), clue)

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

    def as_text(self) -> str:
        """The list with tabs between words and clues, to be edited and read again."""
        lines = (f"{word.shown}\t{word.clue}".rstrip() for word in self.words)
        return "\n".join(lines)

    def dump(self) -> Json:
        words = [list(word) for word in self.words]
        return {"words": words, "language": self.language, "warnings": list(self.warnings)}

    @classmethod
    def load(cls, data: Json) -> "WordList":
        return cls(list(map(Word._make, data["words"])), data["language"], data["warnings"])
