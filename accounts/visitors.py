"""Who is asking: a player, a guest, or as yet nobody."""

from datetime import timedelta
from typing import TypeAlias

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

import plainsql
from accounts.models import Guest, Owned, Player
from i18n.messages import phrase

Visitor: TypeAlias = Player | Guest

#: Computers are shared, so the next person to sit down must not inherit a guest's history.
GUEST_IDLE_LIMIT = timedelta(minutes=30)
#: As long as a browser keeps a finish that it could not send.
GUEST_SESSION_AGE = timedelta(days=30)
_ACTIVITY_GRAIN = timedelta(seconds=30)
#: Each visit after a pause makes a new guest, so this allows for three a day.
MOST_PAST_GUESTS = 100
_SESSION_KEY, _LAPSED_KEY, _PAST_KEY = "guest", "lapsed_guest", "past_guests"


class NotSignedInError(PermissionDenied):
    """A guest asked for something that only a player can have."""


def player_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def signed_in(request: HttpRequest) -> Player:
    """The player, in a view that lets nobody else in."""
    if player := player_of(request):
        return player
    raise NotSignedInError(phrase("Sign in first."))


def visitor_of(request: HttpRequest) -> Visitor | None:
    """The visitor, if they have an identity. Writes nothing, so it suits a GET."""
    return player_of(request) or active_guest(request)


def ensure_visitor(request: HttpRequest) -> Visitor:
    """The visitor, who becomes a new guest if need be. Counts as activity."""
    visitor = visitor_of(request)
    if visitor is None:
        visitor = Guest.objects.create()
        _remember_guests(request)
        request.session[_LAPSED_KEY] = request.session.get(_SESSION_KEY)
        request.session[_SESSION_KEY] = visitor.pk
        request.session.set_expiry(GUEST_SESSION_AGE)
    note_activity(visitor)
    return visitor


def active_guest(request: HttpRequest) -> Guest | None:
    guest = _guest_in(request, _SESSION_KEY)
    return None if guest is None or is_idle(guest) else guest


def lapsed_guest(request: HttpRequest) -> Guest | None:
    """The last guest at this browser whose identity ended because they were idle."""
    guest = _guest_in(request, _SESSION_KEY)
    return guest if guest and is_idle(guest) else _guest_in(request, _LAPSED_KEY)


def past_guests(request: HttpRequest) -> list[Guest]:
    """All the lapsed guests that this browser remembers, even if someone has signed in since."""
    return list(filter(is_idle, Guest.objects.filter(pk__in=_guest_ids(request))))


def _guest_ids(request: HttpRequest) -> list[int]:
    session = request.session
    ids = [*session.get(_PAST_KEY, []), session.get(_LAPSED_KEY), session.get(_SESSION_KEY)]
    return list(dict.fromkeys(filter(None, ids)))[-MOST_PAST_GUESTS:]


def _remember_guests(request: HttpRequest) -> None:
    if ids := _guest_ids(request):
        request.session[_PAST_KEY] = ids


def _guest_in(request: HttpRequest, key: str) -> Guest | None:
    guest_id = request.session.get(key)
    return plainsql.one(Guest, pk=guest_id) if guest_id else None


def forget_guest(request: HttpRequest) -> None:
    _remember_guests(request)
    if request.session.pop(_SESSION_KEY, None):
        request.session.set_expiry(None)
    request.session.pop(_LAPSED_KEY, None)


def is_idle(visitor: Visitor) -> bool:
    return isinstance(visitor, Guest) and timezone.now() - visitor.last_active > GUEST_IDLE_LIMIT


def note_activity(visitor: Visitor) -> None:
    """Keep a guest's identity going. One that has lapsed never comes back."""
    now = timezone.now()
    if (
        isinstance(visitor, Guest)
        and _ACTIVITY_GRAIN < now - visitor.last_active <= GUEST_IDLE_LIMIT
    ):
        visitor.last_active = now
        Guest.objects.filter(pk=visitor.pk).update(last_active=now)


def as_owner(visitor: Visitor) -> dict[str, Visitor]:
    """Keyword arguments that give a new `Owned` row to the visitor."""
    return {"player" if isinstance(visitor, Player) else "guest": visitor}


def owned_by(visitor: Visitor | None) -> Q:
    """A filter for the visitor's `Owned` rows. Nobody owns nothing."""
    return Q(pk__in=[]) if visitor is None else Q(**as_owner(visitor))


def owner_of(row: Owned) -> Visitor:
    owner = row.player or row.guest
    assert owner is not None, "the table's constraint allows no row without an owner"
    return owner


def lock(visitor: Visitor) -> None:
    """Make the visitor's other transactions wait for this one."""
    if isinstance(visitor, Guest):
        plainsql.lock(Guest, ("pk",), pk=visitor.pk)
        return
    # They may have been suspended while this waited for the lock.
    visitor.is_active = [True] in plainsql.lock(Player, ("is_active",), pk=visitor.pk)
