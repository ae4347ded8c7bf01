"""PINs. Guessing is slowed for each address, but a PIN that has worked there goes on working."""

import secrets
import unicodedata
from contextlib import suppress

from django.core.cache import cache

from i18n.messages import phrase
from puzzles import slow_work
from puzzles.engine.errors import LimitError, NotFoundError, OptionError
from rooms.models import PIN_LENGTH, Room

#: More than a class mistypes. At this rate, finding one of 100 open rooms takes most of a day.
MOST_WRONG, WINDOW_SECONDS = 40, 300
_KNOWN_SECONDS = 4 * 3600


def new_pin() -> str:
    """Never with a 0 in front, which people and spreadsheets drop."""
    least = 10 ** (PIN_LENGTH - 1)
    return str(least + secrets.randbelow(9 * least))


def room_with(typed: object) -> Room:
    pin = _read(typed)
    client = slow_work.account.client  # The address, as rate limits count it.
    known, wrong = f"pin:{client}:{pin}", f"wrong-pins:{client}"
    if cache.get(wrong, 0) >= MOST_WRONG and not cache.get(known):
        raise LimitError(
            phrase("Too many wrong PINs were tried here. Use the link or the QR code, or wait."),
            code="throttled",
            field="pin",
        )
    if room := Room.objects.filter(pin=pin).first():
        cache.set(known, True, _KNOWN_SECONDS)
        return room
    if not cache.add(wrong, 1, WINDOW_SECONDS):
        with suppress(ValueError):  # The window has just ended.
            cache.incr(wrong)
    raise NotFoundError(phrase("No room has that PIN. Check it and try again."), field="pin")


def _read(typed: object) -> str:
    """In any script's digits, and with the space that the big screen shows in it."""
    kept = [char for char in str(typed or "")[:100] if char.isalnum()]
    if len(kept) != PIN_LENGTH or not all(map(str.isdecimal, kept)):
        raise OptionError("pin", phrase("A PIN has six digits."))
    return "".join(str(unicodedata.decimal(char)) for char in kept)
