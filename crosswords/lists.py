"""Saved word lists. Only their owner sees them."""

import re
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Count, QuerySet, Sum

from accounts.models import Player
from accounts.visitors import Visitor, lock
from crosswords.engine.reading.rows import printable
from crosswords.models import MAX_NAME_LENGTH, SavedList
from crosswords.supply import read_supply
from i18n.messages import phrase
from puzzles.engine.errors import LimitError, NotFoundError, OptionError, SignInRequiredError

MAX_LISTS = 500
MAX_SAVED_CHARACTERS = 30_000_000


def lists_of(visitor: Visitor | None) -> QuerySet[SavedList]:
    if not isinstance(visitor, Player):
        return SavedList.objects.none()
    return SavedList.objects.filter(player=visitor).defer("words")


def find_if_any(visitor: Visitor | None, list_id: object) -> SavedList | None:
    is_id = isinstance(list_id, str) and re.fullmatch("[a-z0-9]{1,40}", list_id)
    return lists_of(visitor).filter(pk=str(list_id)).first() if is_id else None


def find(visitor: Visitor | None, list_id: object) -> SavedList:
    if (saved := find_if_any(visitor, list_id)) is None:
        raise NotFoundError(phrase("You have no saved word list with that id."), field="list")
    return saved


def require_player(visitor: Visitor | None) -> Player:
    if not isinstance(visitor, Player):
        raise SignInRequiredError(phrase("Sign in to save word lists."))
    return visitor


def save(visitor: Visitor | None, given: Mapping[str, object], list_id: object = None) -> SavedList:
    """Save the list that a request supplies, as a new one or in place of `list_id`."""
    return save_with_warnings(visitor, given, list_id)[0]


def save_with_warnings(
    visitor: Visitor | None, given: Mapping[str, object], list_id: object = None
) -> tuple[SavedList, Sequence[str]]:
    player = require_player(visitor)
    saved = find(player, list_id) if list_id else SavedList(player=player)
    saved.name = _read_name(given.get("name"))
    supply = read_supply(given)
    word_list = supply.reading.word_list()
    saved.word_count = len(word_list.words)
    saved.words = printable(supply.text)
    saved.characters = len(saved.words)
    for option, value in supply.options.items():
        setattr(saved, option, value)
    with transaction.atomic():
        lock(player)
        _check_room(saved)
        saved.save()
    return saved, word_list.warnings


def is_unchanged(saved: SavedList, given: Mapping[str, object]) -> bool:
    """Whether saving the list that a request supplies would leave its words as they are."""
    supply = read_supply(given)
    same_options = all(getattr(saved, name) == value for name, value in supply.options.items())
    return same_options and printable(supply.text).strip() == saved.words.strip()


def delete(visitor: Visitor | None, list_id: object) -> None:
    find(require_player(visitor), list_id).delete()


def _read_name(given: object) -> str:
    name = " ".join(printable(given).split()) if isinstance(given, str) else ""
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise OptionError(
            "name",
            phrase("Give the list a name of up to %(most)s characters.", most=MAX_NAME_LENGTH),
        )
    return name


def _check_room(saved: SavedList) -> None:
    others = lists_of(saved.player).exclude(pk=saved.pk)
    used = others.aggregate(lists=Count("pk"), size=Sum("characters", default=0))
    if used["lists"] >= MAX_LISTS or used["size"] + saved.characters > MAX_SAVED_CHARACTERS:
        raise LimitError(
            phrase(
                "You can keep %(lists)s lists, of %(characters)s characters in all. Delete one "
                "to make room.",
                lists=MAX_LISTS,
                characters=MAX_SAVED_CHARACTERS,
            )
        )
