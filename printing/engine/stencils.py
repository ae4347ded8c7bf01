"""Captions that differ only in their numbers and codes, set once between them.

Digits are all one width, and so are the letters of a code. So such captions break and line up
alike: one with zeros in those places is typeset, and the others swap glyphs into its stamp.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from printing.engine.page import Paragraph, Style
from printing.engine.stamps import Passage

_DIGITS = "0123456789"
_ALPHABET = _DIGITS + "abcdefghijklmnopqrstuvwxyz-"
_DIGIT, _IN_CODE = re.compile(f"[{_DIGITS}]"), re.compile(f"[{_ALPHABET}]")
#: Latin, Greek, Cyrillic, punctuation and stars. In other scripts, digits may change font or order.
_SIMPLE = re.compile(r"[ -\u052f\u2010-\u2027\u2605\u2606]*")
#: A change of font, or a string of glyphs.
_OPERAND = re.compile(r"/(\w+) [\d.]+ Tf|<([0-9a-f]+)>")
_GLYPH_DIGITS = 4
#: Styles that have another's font, and so need no specimen of their own.
_SET_LIKE: dict[Style, Style] = {
    **dict.fromkeys(["note", "right", "plain", "prose"], "line"),
    **dict.fromkeys(["title", "heading", "display"], "strong"),
}


class StencilError(Exception):
    """The host's fonts did not set a stencil's zeros one by one."""


class Stencils:
    """`to_set` is what must be typeset, so that `paints` can give every passage's."""

    def __init__(self, passages: Iterable[Passage], *, shared: bool) -> None:
        self._passages = list(passages)
        blanks = {each: _blanked(each) for each in self._passages if shared and _is_simple(each)}
        uses = Counter(blanks.values())
        self._blanks = {each: blank for each, blank in blanks.items() if uses[blank] > 1}
        forms = (self._blanks.get(each, each) for each in self._passages)
        self._specimens = dict.fromkeys(
            specimen for blank in set(self._blanks.values()) for specimen in _specimens(blank)
        )
        self.to_set = list(dict.fromkeys([*forms, *sorted(self._specimens, key=repr)]))

    def paints(self, painted: Mapping[Passage, str]) -> dict[Passage, str]:
        glyphs: dict[str, dict[str, str]] = {}
        for specimen in self._specimens:
            (paragraph,) = specimen.paragraphs
            found = list(_glyphs(painted[specimen]))[::2]
            for letter, (font, glyph) in zip(paragraph.text[::2], found, strict=False):
                glyphs.setdefault(font, {})[letter] = glyph
        cuts = {blank: _cut(painted[blank], glyphs) for blank in set(self._blanks.values())}
        return {
            each: _filled(*cuts[self._blanks[each]], each)
            if each in self._blanks
            else painted[each]
            for each in self._passages
        }


def _is_simple(passage: Passage) -> bool:
    # An item's number floats, and is painted out of turn.
    return all(
        each.style != "item" and _SIMPLE.fullmatch(each.lead + each.text)
        for each in passage.paragraphs
    )


def _variable(paragraph: Paragraph) -> re.Pattern[str]:
    return _IN_CODE if paragraph.style == "code" else _DIGIT


def _blanked(passage: Passage) -> Passage:
    return passage._replace(paragraphs=tuple(map(_with_zeros, passage.paragraphs)))


@lru_cache(maxsize=64)
def _with_zeros(paragraph: Paragraph) -> Paragraph:
    lead, text = _DIGIT.sub("0", paragraph.lead), _variable(paragraph).sub("0", paragraph.text)
    return replace(paragraph, lead=lead, text=text)


def _specimens(blank: Passage) -> Iterator[Passage]:
    """All that can stand for its zeros, in each of their fonts. Spaces prevent ligatures."""
    for each in blank.paragraphs:
        style = _SET_LIKE.get(each.style, each.style)
        letters = " ".join(_ALPHABET if style == "code" else _DIGITS)
        samples = [Paragraph(" ".join(_DIGITS), "strong")] if "0" in each.lead else []
        samples += [Paragraph(letters, style)] if "0" in each.text else []
        for sample in samples:
            yield blank._replace(paragraphs=(sample,), ems=100, centred=False)


def _glyphs(paint: str) -> Iterator[tuple[str, str]]:
    font = ""
    for name, string in _OPERAND.findall(paint):
        font = name or font
        for at in range(0, len(string), _GLYPH_DIGITS):
            yield font, string[at : at + _GLYPH_DIGITS]


def _cut(paint: str, glyphs: Mapping[str, dict[str, str]]) -> tuple[str, list[dict[str, str]]]:
    """The paint with `%s` for each zero, and the glyphs of the font that each is in."""
    font: dict[str, str] = {}
    fonts: list[dict[str, str]] = []

    def cut(operand: re.Match[str]) -> str:
        nonlocal font
        name, string = operand.groups()
        if name:
            font = glyphs.get(name, {})
            return operand[0]
        codes = [string[at : at + _GLYPH_DIGITS] for at in range(0, len(string), _GLYPH_DIGITS)]
        fonts.extend(font for code in codes if code == font.get("0"))
        return "<" + "".join("%s" if code == font.get("0") else code for code in codes) + ">"

    return _OPERAND.sub(cut, paint), fonts


def _filled(pattern: str, fonts: list[dict[str, str]], passage: Passage) -> str:
    letters = [
        letter
        for each in passage.paragraphs
        for letter in (*_DIGIT.findall(each.lead), *_variable(each).findall(each.text))
    ]
    try:
        return pattern % tuple(font[letter] for font, letter in zip(fonts, letters, strict=True))
    except (KeyError, ValueError) as error:
        raise StencilError from error
