"""Undo what chat apps, word processors and other keyboards do to a code."""

import re
import unicodedata
from urllib.parse import unquote

from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import CodeError

#: Far above any code, because a link from a mail filter can be very long.
MAX_PASTED_LENGTH = 2000

_CLEAN = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
PLAY_LINK = re.compile(r"/play/(?:([^/?#]+)/|([^/?#\s]+))", re.IGNORECASE)
#: Words before a code, as in "Maze b20x15-k3j9x2" copied from a sheet.
_INTRODUCTION = re.compile(r"\A\D{0,80}[:\s](?=\W{0,4}[^\W\d]{1,20}\d)")
WRAPPING = "\"'`´‘’‚‛“”„‟′″«»‹›「」『』【】〈〉《》()[]{}<>.,;:!?¡¿。、،؟।*_~|-"
#: Blank to the eye, though Unicode files them under marks, letters or symbols.
_BLANK = re.compile(r"[\u034f\u115f\u1160\u20e3\u2800\u3164\ufe00-\ufe0f\uffa0]")
_LOOK_ALIKES = {
    "a": "АаΑαɑ",
    "b": "ВвЬьΒβ",
    "c": "СсϹϲς",
    "d": "ԁ",
    "e": "ЕеΕ",
    "g": "ɡ",
    "h": "НнҺһΗ",
    "i": "ІіΙιİı",
    "j": "ЈјͿϳ",
    "k": "КкΚκ",
    "m": "МмΜ",
    "n": "Ν",
    "o": "ОоΟο",
    "p": "РрΡρ",
    "q": "Ԛԛ",
    "s": "Ѕѕ",
    "t": "ТтΤτ",
    "u": "υ",
    "v": "ν",
    "w": "Ԝԝ",
    "x": "ХхΧχ×✕✖⨉⨯╳❌*∗",
    "y": "УуҮүΥγ",
    "z": "Ζ",
    "-": "−⁃˗ー─➖",
}
_PLAIN = {other: plain for plain, others in _LOOK_ALIKES.items() for other in others}


def tidy_code(text: str) -> str:
    """Pasted text as `a-z`, digits and dashes. What is unknown stays, for a kind to name."""
    if is_tidy(text):
        return text
    text = _out_of_link(as_seen(text))
    text = "".join(_INTRODUCTION.sub("", text).split()).strip(WRAPPING)
    return re.sub("-+", "-", "".join(map(plain_character, text))).strip(WRAPPING)


def is_tidy(text: str) -> bool:
    return len(text) <= MAX_PASTED_LENGTH and bool(_CLEAN.fullmatch(text))


def as_seen(text: str) -> str:
    """Without percent-encoding, invisible characters and full-width forms."""
    if len(text) > MAX_PASTED_LENGTH:
        raise CodeError(
            counted_phrase(
                "That is too long for a code or its link: %(count)s character.",
                "That is too long for a code or its link: %(count)s characters.",
                len(text),
            )
        )
    # A link inside another link is percent-encoded twice.
    text = _without_invisibles(unquote(unquote(text)))
    # NFKC would split the accent that some keyboards give for a quote.
    return unicodedata.normalize("NFKC", text.replace("´", "'"))


def _without_invisibles(text: str) -> str:
    shown = (c for c in text if c.isspace() or unicodedata.category(c) not in {"Cc", "Cf"})
    return _BLANK.sub("", "".join(shown))


def _out_of_link(text: str) -> str:
    if link := PLAY_LINK.search(text):
        return link[1] or link[2]
    if "/" not in text:
        return text
    host, _, path = text.rpartition("://")[2].partition("/")
    parts = re.split("[?#]", path)[0].split("/")
    if dashed := [part for part in parts if "-" in part]:
        return dashed[-1]
    if "://" in text:
        raise CodeError(
            phrase("That link has no puzzle code in it. Use the link of a puzzle's own page.")
        )
    return text if path.strip() else host


def plain_character(character: str) -> str:
    """The letter, digit or dash of a code that it looks like, or else itself in lower case."""
    category = unicodedata.category(character)
    if category == "Pd":
        return "-"
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Cs":
        # A lone surrogate could not be written into the error that names it.
        return "\N{REPLACEMENT CHARACTER}"
    return _PLAIN.get(character) or character.lower()
