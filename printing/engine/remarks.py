"""What became of the lines of a list that are not printed."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from i18n.messages import phrase
from printing.engine.options import Selection

_LONGEST_QUOTE = 60
_NAMED_IN_WARNINGS = 10


class Reason(StrEnum):
    HEADER = "header"
    COMMENT = "comment"
    BESIDE = "beside"
    TITLE = "title"
    NO_CODE = "no_code"
    COMMENTED_CODE = "commented_code"
    OTHER_COLUMN = "other_column"
    REPEAT = "repeat"
    TOO_EASY = "too_easy"
    TOO_HARD = "too_hard"


_SENTENCES = {
    Reason.HEADER: phrase("It names the columns."),
    Reason.COMMENT: phrase("It is a comment."),
    Reason.BESIDE: phrase("It stands beside a code, and is not one."),
    Reason.TITLE: phrase("It has no code, so it was taken as a title."),
    Reason.NO_CODE: phrase("The place for its code is empty."),
    Reason.COMMENTED_CODE: phrase("It starts with #, so its code is not printed."),
    Reason.OTHER_COLUMN: phrase("It is not in the column of codes."),
    Reason.REPEAT: phrase("It repeats a code on the same line, which is printed once."),
}
#: These cannot have been meant as puzzles. Any other may change the numbers of those that follow.
_HARMLESS = {Reason.HEADER, Reason.COMMENT, Reason.BESIDE}


class Remark(NamedTuple):
    line: int
    text: str
    reason: Reason
    difficulty: int | None = None

    @property
    def detail(self) -> str:
        score = self.difficulty
        if self.reason is Reason.TOO_EASY:
            return phrase("Its difficulty is %(score)s, which is below the range.", score=score)
        if self.reason is Reason.TOO_HARD:
            return phrase("Its difficulty is %(score)s, which is above the range.", score=score)
        return _SENTENCES[self.reason]

    @property
    def matters(self) -> bool:
        return self.reason not in _HARMLESS


def out_of_range(line: int, code: str, difficulty: int, selection: Selection) -> Remark:
    too_easy = selection.bound_against(difficulty) == "min_difficulty"
    return Remark(line, quoted(code), Reason.TOO_EASY if too_easy else Reason.TOO_HARD, difficulty)


def quoted(text: str) -> str:
    """Short, on one line, and safe to store."""
    text = " ".join(text[: 10 * _LONGEST_QUOTE].split())
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text[:_LONGEST_QUOTE])
    return f"{shown}…" if len(text) > _LONGEST_QUOTE else shown


def merged(*remarks: Iterable[Remark]) -> list[Remark]:
    """By line, and each once."""
    return sorted(dict.fromkeys(each for some in remarks for each in some), key=lambda r: r.line)


def warnings_about(remarks: Sequence[Remark]) -> list[str]:
    serious = [each for each in remarks if each.matters]
    warnings: list[str] = [
        phrase(
            "Line %(line)s, “%(text)s”, was left out. %(detail)s",
            line=str(each.line),
            text=each.text,
            detail=each.detail,
        )
        for each in serious[:_NAMED_IN_WARNINGS]
    ]
    if (more := len(serious) - _NAMED_IN_WARNINGS) > 0:
        warnings.append(phrase("More lines were left out: %(number)s.", number=more))
    return warnings
