"""A child's real name: what it may hold, and when two lines of a list mean the same child."""

import re
import unicodedata

from classes.engine.headings import fold
from i18n.messages import phrase
from puzzles.engine.errors import OptionError
from puzzles.engine.spreadsheets import is_spreadsheet_error

MAX_LENGTH = 100
#: Persian and the scripts of India are spelled with these two. Other unseen marks are dropped.
_JOINERS = "\u200c\u200d"


def tidy(typed: str) -> str:
    seen = "".join(c for c in typed if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen).split()).strip(_JOINERS)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def problem_with(name: str) -> str:
    """Why a tidy name cannot be kept, or nothing."""
    if len(name) > MAX_LENGTH:
        return phrase("Shorten the name to %(most)s characters.", most=MAX_LENGTH)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        return phrase("The name holds a control character. Type it again.")
    if "\ufffd" in name or "??" in name:
        return phrase("Some letters were lost when the list was saved. Type the name again.")
    if is_spreadsheet_error(name):
        return phrase("This is a spreadsheet’s error, not a name.")
    return "" if has_letters(name) else phrase("Type a name.")


def clean(typed: str) -> str:
    name = tidy(typed[: MAX_LENGTH * 10])
    if problem := problem_with(name):
        raise OptionError("name", problem)
    return name


def likeness(name: str) -> str:
    """The same in any case, and with the surname first or last.

    Other orders differ: Ivan Petrov Georgiev is not Ivan Georgiev Petrov.
    """
    words = re.sub(r"[,.]", " ", fold(name).replace("’", "'")).split()
    return min((" ".join(words[n:] + words[:n]) for n in range(len(words))), default="")
