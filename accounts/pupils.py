"""Accounts that a teacher looks after: how many there may be, and how they end."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.hashers import make_password
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts.models import AccountDeletion, LoginCard, Player, PlayerGroup
from accounts.models.deletions import DELETION_TASK
from accounts.visitors import player_of
from background.queueing import enqueue
from i18n.messages import counted_phrase, phrase

MAX_FOR_AN_OWNER = 500
MAX_IN_A_CLASS = 200


class HasPupilsError(Exception):
    """A deletion would take pupils' accounts with it, and nobody has agreed to that."""

    def __str__(self) -> str:
        return str(self.args[0])


def owned_by(owner: Player) -> QuerySet[Player]:
    """In all their classes, with those who were removed and not deleted."""
    return Player.objects.filter(pupil_of__owner=owner)


def room_left(owner: Player) -> int:
    return max(MAX_FOR_AN_OWNER - owned_by(owner).count(), 0)


def refuse(player: Player | None) -> None:
    """For what only the holder of an account of their own may do."""
    if player and player.is_pupil:
        raise PermissionDenied(phrase("Your teacher looks after your account. Ask them."))


def not_for_pupils(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def refuse_first(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        refuse(player_of(request))
        return view(request, *args, **kwargs)

    return refuse_first


def warn_of_deleting(pupils: QuerySet[Player]) -> None:
    if count := pupils.count():
        raise HasPupilsError(
            counted_phrase(
                "This also deletes %(count)s pupil’s account and results. "
                "Hand the class over first, or agree with `delete_pupils`.",
                "This also deletes %(count)s pupils’ accounts and results. "
                "Hand the class over first, or agree with `delete_pupils`.",
                count,
            )
        )


def close(pupils: QuerySet[Player]) -> None:
    """Their names and cards go at once, and a worker erases the rest."""
    if not (ids := list(pupils.values_list("pk", flat=True))):
        return
    Player.objects.filter(pk__in=ids).update(
        is_active=False, password=make_password(None), real_name="", listed_as="", pupil_of=None
    )
    LoginCard.objects.filter(player__in=ids).delete()
    deletions = [AccountDeletion(player_id=pk) for pk in ids]
    AccountDeletion.objects.bulk_create(deletions, ignore_conflicts=True)
    enqueue(DELETION_TASK)


def close_with_class(instance: PlayerGroup, **_: object) -> None:
    """However a class is deleted, the admin included, no pupil is left without a teacher."""
    close(instance.pupils.all())
