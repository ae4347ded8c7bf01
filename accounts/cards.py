"""What is on a pupil's card: a login, a password, and the key in its QR code.

Logins and passwords are digits, which every keyboard has and no tablet capitalises. The password
is worked out from the key, so a card can be printed from its key alone. Both are stored as hashes.
"""

import hashlib
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from django.contrib.auth.hashers import make_password
from django.urls import reverse

from accounts import names
from accounts.links import full_url, new_link_key
from accounts.models import LoginCard, Player

#: Without 0 and 1, no login looks like a name that is spelled with o and l.
_LOGIN_DIGITS = "23456789"
_LOGIN_LENGTH = 7
PASSWORD_LENGTH = 12


@dataclass(frozen=True)
class Card:
    pupil: Player
    key: str

    @property
    def password(self) -> str:
        return _password_of(self.key)

    @property
    def spaced_password(self) -> str:
        return " ".join(re.findall("...", self.password))

    @property
    def link(self) -> str:
        return full_url(reverse("card", args=[self.key]))


class Secret(NamedTuple):
    """A card that is nobody's yet. Hashing is slow, so it is made before any transaction."""

    key: str
    password_hash: str

    @classmethod
    def new(cls) -> Self:
        key = new_link_key()
        return cls(key, make_password(_password_of(key)))


class Credentials(NamedTuple):
    login: str
    password: str


def new_login() -> str:
    """Random, so that it tells nothing of the child, their class or their classmates' logins."""
    return _hyphenated("".join(secrets.choice(_LOGIN_DIGITS) for _ in range(_LOGIN_LENGTH)))


def is_login(name: str) -> bool:
    """Whether it is or looks like a pupil's login, in use or not."""
    keys = (names.name_key(name), names.name_shape(name))
    return any(map(_login_pattern().fullmatch, keys))


def as_printed(login: str, password: str) -> Credentials | None:
    """What a child typed, whatever they put between the digits. None if it is not from a card."""
    login, password = _digits_in(login), _digits_in(password)
    if len(login) == _LOGIN_LENGTH and password:
        return Credentials(_hyphenated(login), password)
    return None


def issue(pupil: Player, secret: Secret) -> Card:
    """Voids the old card. The new password also ends the pupil's sessions."""
    pupil.password = secret.password_hash
    pupil.save(update_fields=["password"])
    LoginCard.objects.filter(player=pupil).delete()
    LoginCard.objects.create(player=pupil, digest=_digest_of(secret.key))
    return Card(pupil, secret.key)


def void(pupil: Player) -> None:
    pupil.set_unusable_password()
    pupil.save(update_fields=["password"])
    LoginCard.objects.filter(player=pupil).delete()


def find(keys: Iterable[str]) -> list[Card]:
    """Those that still work, in the order given."""
    wanted = {_digest_of(key): key for key in keys}
    rows = LoginCard.objects.filter(digest__in=wanted, player__is_active=True)
    found = {row.digest: row.player for row in rows.select_related("player__pupil_of")}
    return [Card(found[digest], key) for digest, key in wanted.items() if digest in found]


def _hyphenated(digits: str) -> str:
    return f"{digits[:3]}-{digits[3:]}"


@cache
def _login_pattern() -> re.Pattern[str]:
    digit = f"[{re.escape(names.name_key(_LOGIN_DIGITS))}]"
    return re.compile(f"{digit}{{3}}{re.escape(names.name_key('-'))}{digit}{{4}}")


def _digits_in(typed: str) -> str:
    """In any script's digits. Empty if anything but spaces and marks stands between them."""
    kept = re.sub(r"[\s.,_\u2010-\u2015\u2212-]", "", names.tidy_name(typed[:100]))
    return "".join(str(int(digit)) for digit in kept) if kept.isdecimal() else ""


def _hash(purpose: str, key: str) -> str:
    # 96 random bits cannot be searched, so they need no slow hash.
    return hashlib.sha256(f"{purpose} {key}".encode(errors="replace")).hexdigest()


def _digest_of(key: str) -> str:
    return _hash("card", key)


def _password_of(key: str) -> str:
    return f"{int(_hash('password', key), 16) % 10**PASSWORD_LENGTH:0{PASSWORD_LENGTH}}"
