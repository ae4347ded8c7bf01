"""The lines of a pasted Sudoku, and the stretches of each that could be cells."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from sudokus.engine.grid import DIGITS

BLANKS = ".0_*xX?·•□☐⬜"
DASHES = "-–—−"

_DASH = re.escape(DASHES)
_BOX = "\u2500-\u257f"
_SEPARATORS = rf"\s|¦!,;:/+=>\"'`“”‘’\[\](){{}}{_BOX}"
_CELL = re.compile(f"[{DIGITS}{BLANKS}]")
_CELL_OR_DASH = re.compile(f"[{DIGITS}{BLANKS}{_DASH}]")
_WORD = re.compile(f"[^{_SEPARATORS}]+")
STRAY = re.compile(f"[^{DIGITS}{BLANKS}{_DASH}{_SEPARATORS}]")
#: A ruled line, such as `---+---+---` or `.-----.-----.`.
_RULE = re.compile(rf"[\s|+=:.*'{_BOX}{_DASH}]*")
_STROKE = re.compile(rf"[=\u2500\u2501\u2550{_DASH}]{{3}}|^(?=.*[{_DASH}])[\s|+:{_DASH}]+$")
#: The number in "Row 4:" is no cell.
_LABEL = re.compile(r"(?<=[^\W\d_xX][ .#])[ #]?\d{1,6}:")
#: How HTML, XML, JSON and Python write an empty cell.
_EMPTY_CELL = re.compile(
    r"<td\b[^<>]*>(?:\s|&nbsp;)*</td>|<(?:td|cell) ?/>|<cell></cell>|\b(?:null|None)\b",
    re.IGNORECASE,
)
#: A tag that holds a row, as in <row cells="003020600"/>.
_ROW_TAG = re.compile(rf"<[a-z][^<>]*=[\"']([{DIGITS}{BLANKS}]{{9}})[\"'][^<>]*>", re.IGNORECASE)
#: Tags of XML or a forum, and the end of a digit as a spreadsheet may show it: 5.0.
_MARKUP = re.compile(
    r"</?[a-z][^<>]*>|\[/?[a-z]+(?:=[^\]]*)?\]|(?<=(?<![^\s,;\"])[0-9])\.0+(?![^\s,;\"])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    @cached_property
    def bare(self) -> str:
        """With spaces in place of markup, so that a position means the same in both."""
        text = _EMPTY_CELL.sub(lambda cell: ".".ljust(len(cell[0])), self.text)
        text = _ROW_TAG.sub(lambda tag: tag[1].center(len(tag[0])), text)
        return _MARKUP.sub(lambda tag: " " * len(tag[0]), text)

    @property
    def is_ruled(self) -> bool:
        return bool(self.text.strip() and _RULE.fullmatch(self.text) and _STROKE.search(self.text))

    @property
    def has_words(self) -> bool:
        return self.text.lstrip().startswith(("#", "```")) or bool(STRAY.search(self.bare))

    @cached_property
    def stretches(self) -> list[list[re.Match[str]]]:
        """The groups of cells in each part of the line that no word interrupts."""
        unlabelled = _LABEL.sub(lambda label: "#" * (len(label[0]) - 1) + " ", self.bare)
        words = groupby(_WORD.finditer(unlabelled), lambda word: bool(STRAY.search(word[0])))
        return [list(groups) for is_word, groups in words if not is_word]

    def runs_of(self, count: int) -> Iterator["Run"]:
        """Stretches of exactly that many cells, perhaps beside a number or a rating."""
        for groups in self.stretches:
            plain, whole = self.run(groups, dashes=False), self.run(groups, dashes=True)
            alike = (list(some) for _, some in groupby(groups, lambda group: len(group[0])))
            main = max((self.run(some, dashes=True) for some in alike), key=Run.size)
            runs = [plain, whole, main] if 2 * main.size() > whole.size() else [plain, whole]
            if found := next((run for run in runs if run.size() == count), None):
                yield found

    def longest_run(self, *, dashes: bool) -> "Run":
        runs = (self.run(groups, dashes=dashes) for groups in self.stretches)
        return max(runs, key=Run.size, default=Run(self, "", 0, 0))

    def run(self, groups: list[re.Match[str]], *, dashes: bool) -> "Run":
        """A dash is an empty cell, or else only a separator."""
        start, end = groups[0].start(), groups[-1].end()
        cells = (_CELL_OR_DASH if dashes else _CELL).findall(self.bare, start, end)
        return Run(self, "".join(cells), start, end)


class Run(NamedTuple):
    """Cells as they were written, and where they stand in their line."""

    line: Line
    cells: str
    start: int
    end: int

    def size(self) -> int:
        return len(self.cells)

    @property
    def shape(self) -> str:
        return _CELL_OR_DASH.sub("#", " ".join(self.line.bare[self.start : self.end].split()))

    @property
    def is_even(self) -> bool:
        """Whether its cells come in groups of one size, as they would not with a rating added."""
        return len({len(group) for group in re.findall("#+", self.shape)}) == 1

    @property
    def beside(self) -> list[str]:
        """What else its line says, before and after it."""
        sides = (self.line.text[: self.start], self.line.text[self.end :])
        return [side.strip() for side in sides if _WORD.search(side)]


def split_lines(text: str) -> list[Line]:
    return [
        Line(number, unquote(line) if "://" in line else line)
        for number, line in enumerate(_plain(text).splitlines(), start=1)
    ]


def _plain(text: str) -> str:
    """Without invisible marks, and with any script's digits, or an autocorrected "…", as ASCII."""
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) != "Cf"
    )
