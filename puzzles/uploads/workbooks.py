"""The list in an XLSX workbook, as text: a line for each row, with tabs between its cells."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from i18n.messages import phrase
from puzzles.engine.errors import OptionError
from puzzles.uploads.package import Element, Package, TooCostlyError

MAX_ROWS = 200_000
MAX_CHARACTERS = 6_000_000
MOST_COLUMNS = 52
MOST_COVER_ROWS = 3
_MOST_SHEETS_TRIED = 20
_MOST_FORMATS = 1_000
_LONGEST_FORMAT = 255
_LONGEST_SHEET_NAME = 31
#: The built-in number formats that show a date or a time, with the East Asian ones.
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_UNSTORABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),  # The last: a password.
    *(ExpatError, LookupError, ValueError, OverflowError),
)


@dataclass
class Sheet:
    name: str
    lines: list[str] = field(default_factory=list)
    #: Whatever was left out, or may not be what its owner sees.
    notes: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)


class _Tab(NamedTuple):
    name: str
    path: str


def read_workbook(data: bytes) -> Sheet:
    """The sheet that was open when it was saved, unless that is only a cover."""
    try:
        return _Workbook(Package(data)).list_sheet()
    except TooCostlyError:
        problem = phrase("This workbook is too large or complex. Save the list’s sheet as CSV.")
    except _DAMAGE:
        problem = phrase(
            "This file could not be read as a workbook. Save it as XLSX, CSV or plain text."
        )
    raise OptionError("file", problem)


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._package = package
        path = dict(package.links().values())["officeDocument"]
        links = package.links(path)
        self._paths = dict(links.values())
        self._counts_from_1904 = False
        self._characters_left = 2 * MAX_CHARACTERS
        self._tabs: list[_Tab] = []
        active = place = 0
        for name, _, attributes, _ in package.elements(path):
            if name == "workbookPr":
                self._counts_from_1904 = attributes.get("date1904") in ("1", "true")
            elif name == "workbookView":
                active = int(attributes.get("activeTab", 0))
            elif name == "sheet":
                ids = [value for key, value in attributes.items() if key.endswith(":id")]
                link = links[ids[0]]
                if link.role == "worksheet" and attributes.get("state", "visible") == "visible":
                    tab = _Tab(attributes["name"][:_LONGEST_SHEET_NAME], link.path)
                    self._tabs.insert(0 if place == active else len(self._tabs), tab)
                place += 1

    def list_sheet(self) -> Sheet:
        tried = []
        for tab in self._tabs[:_MOST_SHEETS_TRIED]:
            tried.append(sheet := self._read(tab))
            if sum(map(bool, sheet.lines)) > MOST_COVER_ROWS:
                break
        else:
            sheet = max(tried, key=lambda each: (each.text.count("\t"), bool(each.lines)))
        if len(self._tabs) > 1 + sum(not each.lines for each in tried if each is not sheet):
            sheet.note(
                phrase(
                    "Only the sheet “%(name)s” was read. To use another, copy its cells and paste "
                    "them.",
                    name=sheet.name,
                )
            )
        return sheet

    def _read(self, tab: _Tab) -> Sheet:
        sheet, length = Sheet(tab.name), 0
        for number, cells in self._rows(tab.path, sheet):
            line = "\t".join(cells.get(column, "") for column in range(1, max(cells) + 1))
            length += len(line)
            if length > MAX_CHARACTERS or number > MAX_ROWS:
                raise OptionError("file", phrase("This sheet is too long for a list."))
            # Lines keep their rows' numbers, so that a remark on one can be found in the other.
            sheet.lines += [""] * (number - 1 - len(sheet.lines))
            sheet.lines.append(line)
        return sheet

    def _rows(self, path: str, sheet: Sheet) -> Iterator[tuple[int, dict[int, str]]]:
        """The number of each row that holds anything, and its cells by column."""
        number, column, cells = 0, 0, dict[int, str]()
        for element, value in self._valued(path, "c", "row"):
            if element.name == "row":
                number = int(float(element.attributes.get("r", number + 1)))
                if cells:
                    if element.attributes.get("hidden") in ("1", "true"):
                        sheet.note(phrase("Rows that are hidden or filtered out were read too."))
                    yield number, cells
                column, cells = 0, {}
                continue
            column = _column_of(element.attributes.get("r", "")) or column + 1
            if value is None:
                sheet.note(
                    phrase("Some formulas have no saved result. Open the file and save it again.")
                )
            elif value and column > MOST_COLUMNS:
                sheet.note(phrase("Only the first %(most)s columns were read.", most=MOST_COLUMNS))
            elif value and (text := self._cell_text(element.attributes, value)):
                cells[column] = text

    def _valued(self, path: str, *names: str) -> Iterator[tuple[Element, str | None]]:
        """Elements of those names, with their text. None is a formula that was never worked out."""
        pieces, is_formula = list[str](), False
        for element in self._package.elements(path):
            name = element.name
            # `rPh` holds the reading that is shown above Japanese text.
            if name == "v" or (name == "t" and element.parent != "rPh"):
                pieces.append(element.text)
                self._spend(len(element.text))
            elif name == "f":
                is_formula = True
            elif name in names:
                value = "".join(pieces)
                is_pending = is_formula and not value and element.attributes.get("t") != "str"
                yield element, None if is_pending else value
                pieces, is_formula = [], False
            elif name == "sheetData":
                return

    def _spend(self, characters: int) -> None:
        self._characters_left -= characters
        if self._characters_left < 0:
            raise TooCostlyError

    def _cell_text(self, attributes: dict[str, str], value: str) -> str:
        match attributes.get("t", "n"):
            case "s":
                if (index := int(value)) < 0:
                    raise IndexError(index)
                text = self._shared_strings[index]
                self._spend(len(text) // 2)
                return text
            case "b":
                return str(value == "1")
            case "n" if (style := int(attributes.get("s", 0))) and style in self._date_styles:
                return self._date_text(float(value))
            case "n" if not value.lstrip("-").isdigit():
                return f"{float(value):.15g}"
        return _as_cell(value)

    @cached_property
    def _shared_strings(self) -> list[str]:
        strings = list[str]()
        for _, text in self._valued(self._paths["sharedStrings"], "si"):
            strings.append(_as_cell(text or ""))
            # Real ones all differ, so no packing fits two of them into a byte.
            if len(strings) > self._package.size:
                raise TooCostlyError
        return strings

    @cached_property
    def _date_styles(self) -> set[int]:
        """A date is a number whose style shows it as one. Nothing else about styles is read."""
        if "styles" not in self._paths:
            return set()
        own, used = dict[int, str](), list[int]()
        for name, parent, attributes, _ in self._package.elements(self._paths["styles"]):
            if (name, parent) == ("numFmt", "numFmts") and len(own) < _MOST_FORMATS:
                own[int(attributes["numFmtId"])] = attributes["formatCode"][:_LONGEST_FORMAT]
            elif (name, parent) == ("xf", "cellXfs"):
                used.append(int(attributes.get("numFmtId", 0)))
            elif name == "cellXfs":
                break
        dates = _DATE_FORMATS - own.keys() | {key for key in own if _shows_a_date(own[key])}
        return {style for style, key in enumerate(used) if key in dates}

    def _date_text(self, days: float) -> str:
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        try:
            moment = from_excel(days, MAC_EPOCH if self._counts_from_1904 else WINDOWS_EPOCH)
        except (OverflowError, ValueError):
            return f"{days:.15g}"
        return str(moment).removesuffix(" 00:00:00")


def _shows_a_date(number_format: str) -> bool:
    from openpyxl.styles.numbers import is_date_format  # Slow to import, and seldom needed.

    return is_date_format(number_format)


def _column_of(reference: str) -> int:
    """3 for C7, and 0 for a cell that does not say where it is."""
    column = 0
    for letter in reference[:3].rstrip("0123456789").upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return max(column, 0)


def _as_cell(value: str) -> str:
    if "_x" in value:
        value = _UNSTORABLE.sub(" ", _ESCAPE.sub(lambda code: chr(int(code[1], 16)), value))
    text = " ".join(value.split())
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text
