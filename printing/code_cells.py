"""Telling what a piece of a list is: a code, a slip for one, a column's name, or other text."""

import re
from typing import NamedTuple

from i18n.messages import phrase
from puzzles import catalogue, registry
from puzzles.engine.codes import tidy_code
from puzzles.engine.errors import CodeError
from puzzles.engine.kind import AnyKind
from puzzles.engine.seeds import SEED_LENGTH
from puzzles.engine.spreadsheets import is_spreadsheet_error

SEPARATORS = "\t;,|"
_SEPARATOR = re.compile(f"[{SEPARATORS}，；、]")
#: Every code has a digit and a letter, and most other words can be passed over without a try.
_MAY_BE_CODE = re.compile(r"(?=.*\d).*[^\W\d_]", re.DOTALL)
_LONGEST_WORD = 2000
#: Room for a full order whose every row has twenty other cells.
_MOST_WORDS, _MOST_TRIES = 200_000, 30_000
_MEANT_AS_CODE = re.compile(
    r"/play/|^\W*+(?:[a-z]\d++[x×*]|[a-z]++\d++-\w*\d|(?=\S*\d)\w{1,4}[x×*]\w{0,3}-\w)",
    re.IGNORECASE,
)
_ENDS_IN_SEED = re.compile(rf"\w-(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{{{SEED_LENGTH}}}\Z", re.IGNORECASE)
_NUMBERING = re.compile(r"\W*+\d*+\W*+")

_CODE_WORDS = "codes?|códigos?|codice|codici|kode?|kód|koodi|коды?|κωδικός|コード|代码|代碼|코드"
_NAME = re.compile(
    rf"(?:(?P<before>\w+?)[ _-]?)?(?:(?P<code>{_CODE_WORDS})|links?|urls?)"
    r"(?P<after>[ _-]?\d+| \(.*\)| \w+)?:?",
    re.IGNORECASE,
)
_LONGEST_NAME = 40

#: How surely a name means the column of codes, from the surest.
PLAIN_NAME, QUALIFIED_NAME, LINK_NAME = range(3)


class Code(NamedTuple):
    kind: AnyKind
    code: str


class Contents(NamedTuple):
    codes: list[Code]
    #: Words that were meant as codes, and are not.
    slips: list[str]
    others: list[str]


class TooMuchTextError(Exception):
    pass


class CellReader:
    """Tries each different word once, and reads only so many in all."""

    def __init__(self) -> None:
        self._tried: dict[str, Code | None] = {}
        self._read: dict[str, Contents] = {}
        self._words_left = _MOST_WORDS

    def contents(self, text: str) -> Contents:
        """Of a cell or a whole line, such as "1. b8x8-k3j9x2 easy"."""
        if text in self._read:
            return self._read[text]
        found = self._read[text] = Contents([], [], [])
        for piece in split_cells(text):
            for word in self._words(piece):
                if code := self._code(word):
                    found.codes.append(code)
                elif _MEANT_AS_CODE.search(word[:_LONGEST_WORD]):
                    found.slips.append(word)
                elif not _NUMBERING.fullmatch(word[:_LONGEST_NAME]):
                    found.others.append(word)
        return found

    def _words(self, piece: str) -> list[str]:
        """One, if it is a code with spaces in it."""
        words = piece.split()
        self._words_left -= 1 + len(words)
        if self._words_left < 0:
            raise TooMuchTextError
        codes = [word for word in words if self._code(word)]
        # A space inside a seed leaves a code that is valid but cut short.
        cut_short = len(codes) == 1 and len(tidy_code(codes[0]).rpartition("-")[2]) < SEED_LENGTH
        has_slip = codes and any(map(_MEANT_AS_CODE.search, set(words) - set(codes)))
        if len(words) > 1 and (cut_short or not codes) and not has_slip and self._code(piece):
            return [piece]
        return words

    def _code(self, text: str) -> Code | None:
        if len(text) > _LONGEST_WORD or not _MAY_BE_CODE.match(text):
            return None
        if text not in self._tried:
            if len(self._tried) >= _MOST_TRIES:
                raise TooMuchTextError
            try:
                self._tried[text] = Code(*catalogue.read_code(text))
            except CodeError:
                self._tried[text] = None
        return self._tried[text]


def split_cells(text: str) -> list[str]:
    return _SEPARATOR.split(text)


def fault_in(text: str) -> str:
    """Why text that stands where a code should is not one."""
    if is_spreadsheet_error(text):
        return phrase("This is a spreadsheet’s error message. Mend its formula, or type the code.")
    if _NUMBERING.fullmatch(text):
        return phrase("This row has no code.")
    if not any(map(str.isdigit, text)) and "-" not in text:
        return phrase("This is not a code. If it is a heading or a note, put # before it.")
    try:
        catalogue.read_code(text)
    except CodeError as error:
        return error.detail
    return phrase("This is not a code by itself. Keep only the code.")


def stands_for_a_code(cell: str) -> bool:
    """Whether a cell in a row with no code shows that the row is no title."""
    cell = cell.strip(' "')
    return is_spreadsheet_error(cell) or bool(" " not in cell and _ENDS_IN_SEED.search(cell))


def rank_of_name(cell: str) -> int | None:
    """None for a cell that does not name a column of codes."""
    cell = cell.strip(' "*')
    if len(cell) > _LONGEST_NAME or not (name := _NAME.fullmatch(cell)):
        return None
    if not name["code"]:
        return LINK_NAME
    puzzles = {"", "puzzle", *(site.kind.name for site in registry.sites())}
    is_plain = (name["before"] or "").lower() in puzzles and not (name["after"] or "")[1:].isalpha()
    return PLAIN_NAME if is_plain else QUALIFIED_NAME
