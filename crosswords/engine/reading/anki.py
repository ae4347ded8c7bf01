"""Anki's text exports: the `#key:value` lines at the top, and the markup in the fields.

The format is described under "Importing: Text Files" in Anki's manual.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from crosswords.engine.reading.rows import (
    BAR,
    COLON,
    COMMA,
    SEMICOLON,
    SPACE,
    TAB,
    Row,
    Separator,
    own_separator,
    printable,
)
from i18n.messages import phrase

_MOST_HEADER_LINES = 30
_HEADER = re.compile(
    r'"?(?:#(separator|html|columns|if matches|(?:guid|tags|deck|notetype)(?: column)?) ?:'
    r"|sep=)(.*)",
    re.IGNORECASE,
)
_COLON, _SPACE = replace(COLON, delimiter=":"), replace(SPACE, delimiter=" ")
_SEPARATORS = {
    "tab": TAB,
    "comma": COMMA,
    "semicolon": SEMICOLON,
    "pipe": BAR,
    "colon": _COLON,
    "space": _SPACE,
}

_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*+)(?:::[^{}]*+)?\}\}")
_MEDIA = re.compile(r"\[(?:sound|anki):[^\[\]]*+\]")
_HIDDEN = re.compile(r"<(style|script|rt|rp)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|[uo]l|hr|t[rdh]|h[1-6])\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
#: What an editor writes, unlike a teacher whose clue is about a tag.
_SURELY_HTML = re.compile(
    r"&nbsp;|\w[.,;!?]?<(?:br ?/?|/?div)>|<(?:img|span|font|div) \w+=|\[sound:"
    r'|^"?<(b|i|u|em|strong)>[^<\n]++</\1>',
    re.MULTILINE,
)
_PERHAPS_HTML = re.compile(r"</(?:b|i|u|em|strong|su[bp])>|&(?:amp|quot|lt|gt|#\d+);")


@dataclass
class Export:
    """What a list says about itself. A list that is not from Anki says nothing."""

    #: With the header lines emptied, so that the others keep their numbers.
    text: str
    header_lines: list[str] = field(default_factory=list)
    separator: Separator | None = None
    column_names: str = ""
    #: Columns of ids, tags, decks and note types, counted from 0.
    other_columns: set[int] = field(default_factory=set)
    html: bool | None = None

    @property
    def is_from_anki(self) -> bool:
        return any("#" in line[:2] for line in self.header_lines)

    @property
    def doubt(self) -> str:
        found = _PERHAPS_HTML.search(self.text) if self.html is None else None
        if not found:
            return ""
        return phrase(
            "“%(found)s” was kept as it is written. If it is only formatting, add the line "
            "“#html:true” at the top to take it out.",
            found=found[0],
        )

    @property
    def notes(self) -> Iterator[str]:
        if self._has_markup:
            yield phrase("The flashcards’ formatting, pictures and sounds were left out.")
        if self.other_columns:
            yield phrase("The flashcards’ ids, tags, decks and note types were left out.")

    def plain(self, text: str) -> str:
        """The text without sounds, pictures and formatting."""
        text = _MEDIA.sub("", text) if "[" in text else text
        if not self.html:
            return text
        text = _TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", text)))
        return printable(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text))

    def fields_of(self, rows: list[Row]) -> list[Row]:
        """Rows with only their plain fields. A cloze becomes two: its answer and its sentence."""
        return list(map(self._fields, rows)) if self._has_markup or self.other_columns else rows

    def _fields(self, row: Row) -> Row:
        cells = []
        for at, cell in enumerate(row.cells):
            cells += [""] if at in self.other_columns else _without_cloze(self.plain(cell))
        return row._replace(cells=cells)

    @cached_property
    def _has_markup(self) -> bool:
        return bool(_CLOZE.search(self.text)) or self.plain(self.text) != self.text


def read_export(text: str) -> Export:
    lines = text.split("\n", _MOST_HEADER_LINES)
    export = Export(text)
    for at, line in enumerate(lines[:_MOST_HEADER_LINES]):
        if header := _HEADER.fullmatch(line.lstrip()):
            export.header_lines.append(line.strip()[:80])
            _obey(export, (header[1] or "separator").lower(), header[2])
            lines[at] = ""
        elif line.strip() and not line.startswith("#"):
            break
    export.text = "\n".join(lines)
    if export.html is None and _SURELY_HTML.search(export.text):
        export.html = True
    if export.html:  # Its semicolon must not be taken for a separator.
        export.text = export.text.replace("&nbsp;", " ")
    if export.separator is None and _CLOZE.search(export.text):
        export.separator = TAB
    return export


def _obey(export: Export, key: str, value: str) -> None:
    word = value.strip(' \t,;"').lower()  # A spreadsheet pads every line to the same width.
    if key == "separator":
        signs = {each.delimiter: each for each in _SEPARATORS.values()}
        known = _SEPARATORS.get(word) or signs.get(value.strip() or value[:1])
        export.separator = known or (own_separator(value.strip()[:40]) if value.strip() else None)
    elif key == "html":
        export.html = word == "true"
    elif key == "columns":
        export.column_names = value
    elif key.endswith(" column") and re.fullmatch("[0-9]{1,3}", word):
        export.other_columns.add(int(word) - 1)


def _without_cloze(cell: str) -> list[str]:
    if not (first := _CLOZE.search(cell)):
        return [cell]
    return [first[1], _CLOZE.sub(lambda gap: "___" if gap[1] == first[1] else gap[1], cell)]
