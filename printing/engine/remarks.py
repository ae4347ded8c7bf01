"""What became of the lines of a list that are not printed."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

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
    Reason.HEADER: "It names the columns.",
    Reason.COMMENT: "It is a comment.",
    Reason.BESIDE: "It stands beside a code, and is not one.",
    Reason.TITLE: "It has no code, so it was taken as a title.",
    Reason.NO_CODE: "The place for its code is empty.",
    Reason.COMMENTED_CODE: "It starts with #, so its code is not printed.",
    Reason.OTHER_COLUMN: "It is not in the column of codes.",
    Reason.REPEAT: "It repeats a code on the same line, which is printed once.",
    Reason.TOO_EASY: "Its difficulty is {difficulty:,}, which is below the range.",
    Reason.TOO_HARD: "Its difficulty is {difficulty:,}, which is above the range.",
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
        return _SENTENCES[self.reason].format(difficulty=self.difficulty)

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
    warnings = [
        f"Line {each.line}, “{each.text}”, was left out. {each.detail}"
        for each in serious[:_NAMED_IN_WARNINGS]
    ]
    if (more := len(serious) - _NAMED_IN_WARNINGS) > 0:
        warnings.append(f"More lines were left out: {more:,}.")
    return warnings
