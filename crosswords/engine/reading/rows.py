"""Split a list's text into rows of cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from i18n.messages import phrase, phrase_in_context

_LINE_ENDS = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LIST_MARKER = re.compile(
    r"^ *+(?:[-–—*◦▪·\uf0b7](?=[ \t])|•|\(?[a-z]\)|\(?[0-9]{1,6}(?:\.?\)|\.(?![0-9])|:(?= ))) *",
    re.MULTILINE,
)
_LETTER = re.compile(r"[^\W\d_]")
_WRITING = re.compile(r"[^\s!-/:-@\[-`{-~–—…─-╿]")
_QUOTED = re.compile('"((?:[^"]++|"")*+)"')
_ONE_QUOTED_COLUMN = re.compile(r'(?:\s*+"(?:[^"\n]++|"")*+" *+(?=\n|$))++\s*+')
#: Something in brackets, as in "prêter (à qqn)".
NOTE = re.compile(r"\([^()\n]*+\)|\[[^\[\]\n]*+\]|\{[^{}\n]*+\}|（[^（）\n]*+）|【[^【】\n]*+】")
_QUOTED_START = re.compile('["“][^"“”]*["”]')


class Row(NamedTuple):
    """`cells` keep their spaces, so that a clue cut at its own commas can be put back."""

    line: int
    cells: list[str]
    text: str

    @property
    def has_clue(self) -> bool:
        return sum(map(has_letter, self.cells)) > 1


@dataclass(frozen=True)
class Separator:
    """What stands between a word and its clue. A `delimiter` may part further columns too."""

    name: str
    label: str
    pattern: str
    delimiter: str = ""

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        # Unlike the csv module, this keeps the quotes in a typed clue such as: "Meow" sayer
        stop = self.delimiter
        quoted = rf' *+"((?:[^"]++|"")*+)" *+(?=[{stop}\n])'
        return re.compile(rf"(?:{quoted}|([^{stop}\n]*+))([{stop}\n])")

    def rows(self, text: str) -> Iterator[Row]:
        """Every row of tidied text, empty ones included."""
        text = self._without_numbering(text)
        if self.delimiter:
            return self._table_rows(text + "\n")
        return (self._row(number, line) for number, line in enumerate(text.split("\n"), start=1))

    def written_rows(self, text: str) -> list[Row]:
        """The rows that are more than space, empty cells or a ruled line."""
        return [row for row in self.rows(text) if _WRITING.search(row.text)]

    def _without_numbering(self, text: str) -> str:
        """Numbers with no dot or bracket are numbering only if most lines have them."""
        after = " " if self.delimiter else r"[ \t,;]"
        stripped, count = re.subn(rf"(?m)^ *+[0-9]{{1,6}}{after}++(?:[-–—] )?", "", text)
        return stripped if 2 * count > sum(map(bool, text.split("\n"))) else text

    def _row(self, number: int, line: str) -> Row:
        line = unquote(line.strip().strip(",;").strip())
        quoted = _QUOTED_START.match(line)
        masked = NOTE.sub(lambda note: "x" * len(note[0]), line)
        cut = self.regex.search(masked, quoted.end() if quoted else 0)
        cells = [line[: cut.start()], unquote(line[cut.end() :].strip())] if cut else [line]
        return Row(number, cells, line)

    def _table_rows(self, text: str) -> Iterator[Row]:
        line, start, cells = 1, 0, []
        for cell in self._cell.finditer(text):
            quoted, plain, end = cell.groups()
            cells.append(plain if quoted is None else quoted.replace('""', '"'))
            if end == "\n":
                whole = text[start : cell.end() - 1]
                yield Row(line, cells, whole.strip())
                line, start, cells = line + 1 + whole.count("\n"), cell.end(), []


TAB = Separator("tab", phrase_in_context("separator", "Tab"), r"\t", "\t")
DASH = Separator("dash", phrase("Dash with spaces"), r"\s--?|--?\s|\s−\s|[–—]|=>?|→")
SEMICOLON = Separator("semicolon", phrase("Semicolon"), ";", ";")
COLON = Separator("colon", phrase("Colon"), ":")
COMMA = Separator("comma", phrase("Comma"), ",", ",")
BAR = Separator("bar", phrase("Vertical bar"), r"\|", "|")
WIDE = Separator("wide", phrase("Chinese, Japanese or Arabic mark"), "[，、；：،؛]")
GAP = Separator("gap", phrase("Several spaces"), r"\s\s+")
SPACE = Separator("space", phrase("First space"), r"\s+")
WORDS_ONLY = Separator("none", phrase("Words only, no clues"), "(?!)")

#: In order of preference.
MARKS = (TAB, DASH, SEMICOLON, COLON, COMMA, BAR, WIDE)
ANY_MARK = re.compile("|".join(mark.pattern for mark in MARKS))
SEPARATORS = {separator.name: separator for separator in (*MARKS, GAP, SPACE, WORDS_ONLY)}
#: The name of every separator that is not among those.
OTHER = "other"


def own_separator(sign: str) -> Separator:
    return Separator(OTHER, f"“{sign}”", re.escape(sign))


def printable(text: str) -> str:
    """The text with one kind of line end, and nothing invisible or impossible to store."""
    return _UNPRINTABLE.sub("", _LINE_ENDS.sub("\n", text))


def tidy(text: str) -> str:
    """Printable text with one kind of space, and no bullets or numbering."""
    text = _ODD_SPACES.sub(" ", printable(text))
    if _ONE_QUOTED_COLUMN.fullmatch(text):
        text = "\n".join(unquote(line.strip()) for line in text.split("\n"))
    return _LIST_MARKER.sub("", _with_title_marked(text))


def _with_title_marked(text: str) -> str:
    """A bare first line above a numbered list is its title; # keeps that once the numbers go."""
    first, *later = [line for line in text.split("\n", 50)[:50] if line.strip()] or [""]
    is_bare = not _LIST_MARKER.match(first) and not ANY_MARK.search(first) and "#" not in first
    if is_bare and len(later) > 1 and all(map(_LIST_MARKER.match, later)):
        return text.replace(first, f"# {first.strip()}", 1)
    return text


def unquote(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].replace('""', '"') if quoted else text


def has_letter(text: str) -> bool:
    return _LETTER.search(text) is not None
