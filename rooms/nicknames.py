"""What a guest may be called in a room, and the friendly names that a room can hand out."""

import itertools
import secrets
from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import translation

from accounts import names
from accounts.models import Player
from i18n.messages import phrase, phrase_in_context
from puzzles.engine.errors import OptionError
from rooms.models import Member, Room

MAX_LENGTH = 24
_PUNCTUATION = " _-.'’"
_FRIENDLY = (
    phrase_in_context("nickname", "Brave Fox"),
    phrase_in_context("nickname", "Quick Otter"),
    phrase_in_context("nickname", "Happy Panda"),
    phrase_in_context("nickname", "Clever Owl"),
    phrase_in_context("nickname", "Jolly Whale"),
    phrase_in_context("nickname", "Bold Tiger"),
    phrase_in_context("nickname", "Kind Koala"),
    phrase_in_context("nickname", "Swift Falcon"),
    phrase_in_context("nickname", "Sunny Bee"),
    phrase_in_context("nickname", "Lucky Rabbit"),
    phrase_in_context("nickname", "Calm Turtle"),
    phrase_in_context("nickname", "Merry Penguin"),
    phrase_in_context("nickname", "Strong Bear"),
    phrase_in_context("nickname", "Bright Dolphin"),
    phrase_in_context("nickname", "Gentle Deer"),
    phrase_in_context("nickname", "Proud Lion"),
    phrase_in_context("nickname", "Curious Cat"),
    phrase_in_context("nickname", "Wise Elephant"),
    phrase_in_context("nickname", "Golden Eagle"),
    phrase_in_context("nickname", "Silver Wolf"),
    phrase_in_context("nickname", "Little Dragon"),
    phrase_in_context("nickname", "Busy Squirrel"),
    phrase_in_context("nickname", "Tall Giraffe"),
    phrase_in_context("nickname", "Speedy Zebra"),
    phrase_in_context("nickname", "Cosy Hedgehog"),
    phrase_in_context("nickname", "Singing Parrot"),
    phrase_in_context("nickname", "Dancing Crab"),
    phrase_in_context("nickname", "Flying Fish"),
    phrase_in_context("nickname", "Wild Horse"),
    phrase_in_context("nickname", "Blue Butterfly"),
)


def read_nickname(typed: str) -> str:
    """As a player's name, but with spaces and apostrophes."""
    name = " ".join(names.tidy_name(typed[: 20 * MAX_LENGTH]).split())
    if not name:
        raise OptionError("nickname", phrase("Type a nickname."))
    if len(name) > MAX_LENGTH:
        problem = phrase("A nickname can be up to %(most)s letters long.", most=MAX_LENGTH)
        raise OptionError("nickname", problem)
    try:
        names.validate_name(_bare(name))
    except ValidationError:
        problem = phrase("Make your nickname from letters, digits and spaces.")
        raise OptionError("nickname", problem) from None
    return name


def _bare(name: str) -> str:
    return "".join(char for char in name if char not in _PUNCTUATION)


def give(member: Member, name: str) -> None:
    member.name = name
    member.name_key, member.name_shape = names.name_key(_bare(name)), names.name_shape(_bare(name))


def like(name: str) -> Q:
    """Members who could be taken for someone of that name."""
    bare = _bare(name)
    return Q(name_key=names.name_key(bare)) | Q(name_shape=names.name_shape(bare))


def is_taken(room: Room, name: str) -> bool:
    """By anyone in the room, or by any player: they may come in later."""
    if room.members.filter(like(name)).exists():
        return True
    spellings = {name.replace(" ", gap) for gap in ("", "_", "-", ".")}
    return any(
        Player.objects.named_like(each).filter(is_pupil=False).exists() for each in spellings
    )


def numbered(room: Room, name: str) -> str:
    """The name with the first number after it that makes it free."""
    candidates = (f"{name} {number}" for number in itertools.count(2))
    return next(each for each in candidates if not is_taken(room, each))


def friendly(room: Room) -> str:
    used = set(room.members.values_list("name", flat=True))
    unused = (name for name in _friendly_names(room.language) if name not in used)
    return next(name for name in unused if not is_taken(room, name))


def _friendly_names(language: str) -> Iterator[str]:
    with translation.override(language):
        plain = [str(name) for name in _FRIENDLY]
    secrets.SystemRandom().shuffle(plain)
    yield from plain
    for number in itertools.count(2):
        yield from (f"{name} {number}" for name in plain)
