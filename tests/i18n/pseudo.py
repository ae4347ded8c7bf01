"""A pseudo-language that marks and lengthens every message, and a search for what it missed."""

import re
from html.parser import HTMLParser
from pathlib import Path

import polib

from i18n import catalogues

CODE = "qps"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğħíĵķłɱñóþɋřšŧúʋŵẋýžÁƁÇĐÉƑĞĦÍĴĶŁṀÑÓÞɊŘŠŦÚƲŴẊÝŽ",
)
_FIXED = re.compile(r"(%\(\w+\)[a-z]|%[sd%]|\{\w+\}|<[^>]*>|&\w+;)")
_MARKED = re.compile(r"«[^«»]*»")
#: Addresses, file names, codes and anything else with a digit in it are not words.
_NOT_WORDS = re.compile(r"\S*[\d/@_]\S*|\S+\.[a-z]{2,5}\b")
_WORD = re.compile(r"(?<!\w)[A-Za-z]{2,}(?!\w)")
#: The same in every language.
NAMES = {"Mazesite", "PDF", "PNG", "SVG", "CSV", "JSON", "ZIP", "QR", "UTC", "ipuz"}


def pseudo(text):
    """About a third longer, as Russian is."""
    pieces = _FIXED.split(text)
    pieces[::2] = [re.sub("([aeiou])", r"\1\1", each).translate(_ACCENTED) for each in pieces[::2]]
    return f"«{''.join(pieces)}»"


def write_catalogues(real_folder, folder):
    target = Path(folder, CODE, "LC_MESSAGES")
    target.mkdir(parents=True)
    for source in Path(real_folder, "nb", "LC_MESSAGES").glob("*.po"):
        catalogue = polib.pofile(str(source))
        for entry in catalogue:
            if entry.msgid_plural:
                entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
            else:
                is_setting = entry.msgctxt in {"alphabet", "date format"}
                entry.msgstr = entry.msgid if is_setting else pseudo(entry.msgid)
        catalogue.save(str(target / source.name))
    catalogues.compile_changed(folder)


def unmarked(text, known=()):
    """The English words in the text, less the `known` ones that users typed.

    Inside a marked message, a lone word is a value such as an option's name. Two are a fragment.
    """
    allowed = NAMES | {word for each in known for word in _WORD.findall(each)}
    text, found = _NOT_WORDS.sub(_only_marks, text), []
    while inner := _MARKED.findall(text):
        runs = re.findall(r"(?<!\w)[A-Za-z]{2,}(?: [A-Za-z]{2,})+(?!\w)", " | ".join(inner))
        found += " ".join(runs).split()
        text = _MARKED.sub(" | ", text)
    return [word for word in found + _WORD.findall(text) if word not in allowed]


def _only_marks(match):
    return re.sub("[^«»]+", "|", match[0])


class PageText(HTMLParser):
    """What a person can read or hear of some HTML, and the numbers in it that a browser cannot."""

    _SPOKEN = {"alt", "aria-label", "aria-description", "title", "placeholder", "label"}
    _SPOKEN |= {"data-confirm", "data-confirm-action", "hx-confirm"}
    _NUMERIC = {"x", "y", "cx", "cy", "r", "x1", "x2", "y1", "y2", "width", "height", "min", "max"}
    _NUMERIC |= {"step", "stroke-width", "font-size", "opacity", "viewbox", "aria-valuenow"}
    #: Scripts write a cell's column and row in these, with a comma between.
    _PAIRS = {"data-cell", "data-position"}
    _VOID = {"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
    _LITERAL = {"script", "style", "code", "pre", "textarea"}

    def __init__(self, html):
        super().__init__()
        self._skipping, self._pieces, self.broken_numbers = [False], [], []
        self.feed(html)
        self.text = "".join(self._pieces)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        is_foreign = attrs.get("translate") == "no" or attrs.get("lang", CODE) != CODE
        is_literal = tag in self._LITERAL or "code" in attrs.get("class", "").split()
        if not (self._skipping[-1] or is_foreign):
            is_preview = re.search("title|description|alt", attrs.get("property", ""))
            spoken = self._SPOKEN | ({"content"} if is_preview else set())
            self._pieces += [f" | {attrs[name]} | " for name in spoken & attrs.keys()]
        numeric = self._NUMERIC | ({"value"} if tag in {"progress", "meter"} else set())
        self.broken_numbers += [
            f'<{tag} {name}="{value}">'
            for name, value in attrs.items()
            if (name in numeric and "," in value)
            or (
                name.startswith("data-")
                and name not in self._PAIRS
                and re.fullmatch(r"-?\d+,\d+", value)
            )
        ]
        self._pieces.append(" ")
        if tag not in self._VOID:
            self._skipping.append(
                self._skipping[-1] or is_literal or (is_foreign and tag != "html")
            )

    def handle_endtag(self, tag):
        self._pieces.append(" ")
        if tag not in self._VOID and len(self._skipping) > 1:
            self._skipping.pop()

    def handle_data(self, data):
        if not self._skipping[-1]:
            self._pieces.append(data)
