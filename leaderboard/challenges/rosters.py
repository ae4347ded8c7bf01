"""Who a challenge is for, and how far each of them has got."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from operator import attrgetter

from django.db.models import Case, Min, Q, QuerySet, When
from django.utils import timezone

from accounts import circles, groups, privacy
from accounts.models import Membership, Player
from accounts.visitors import Visitor
from i18n.alphabet import in_order
from leaderboard import podiums
from leaderboard.models import Challenge, Run
from leaderboard.standings import NAMES
from leaderboard.viewpoints import ANYONE, Viewpoint

#: An attempt left unfinished for this long counts as played, so it cannot hold everyone up.
WALKED_AWAY = timedelta(hours=1)


class State(StrEnum):
    """Of a player's runs, the one whose state comes first here speaks for them."""

    FINISHED = "finished"
    HELD = "held"
    PLAYING = "playing"
    UNRANKED = "unranked"
    UNFINISHED = "unfinished"
    NOT_BEGUN = "not_begun"


@dataclass(frozen=True)
class Progress:
    name: str
    state: State


def awaited(challenge: Challenge) -> QuerySet[Player]:
    """The invitees and the creator, less anyone who cannot or will not come."""
    invited = Challenge.invitees.through.objects.filter(challenge=challenge.pk).values("player")
    creator = challenge.creator
    if creator is None:
        return Player.objects.filter(pk__in=invited, is_active=True)
    if challenge.creator_plays:
        # As a union both halves use an index; an OR would scan every player.
        invited = invited.union(Player.objects.filter(pk=creator.pk).values("pk"))
    named = Player.objects.filter(pk__in=invited, is_active=True)
    return named.exclude(pk__in=circles.blocked_ids(creator))


def audience(challenge: Challenge, *, most: int, after: int = 0) -> list[Player]:
    """The next of those who are owed news of a challenge, by id."""
    begun = Q(finished_at__isnull=False) | Q(sealed=True)
    played = Run.objects.filter(begun, entries__challenge=challenge.pk).values("player")
    parts = (
        awaited(challenge),
        Player.objects.filter(pk__in=played, is_active=True),
        Player.objects.filter(pk=challenge.creator_id or 0),
    )
    players = {each for part in parts for each in part.filter(pk__gt=after).order_by("pk")[:most]}
    return sorted(players, key=lambda player: player.pk)[:most]


def admits(challenge: Challenge, visitor: Visitor | None) -> bool:
    """False for an outsider to a challenge that is for members only, and for a stranger's pupil."""
    if is_strangers_pupil(challenge, visitor):
        return False
    if not challenge.members_only:
        return True
    if not isinstance(visitor, Player):
        return False
    if challenge.is_assigned and challenge.group:
        return challenge.invitees.contains(visitor) or groups.teaches(visitor, challenge.group)
    if challenge.group_id:
        return Membership.objects.filter(group=challenge.group_id, player=visitor).exists()
    # The group has been deleted, and those who were in it are the invitees.
    return challenge.is_made_by(visitor) or challenge.invitees.contains(visitor)


def is_strangers_pupil(challenge: Challenge, visitor: Visitor | None) -> bool:
    """A pupil, where it is neither for their class nor sent to them by a teacher."""
    if not (isinstance(visitor, Player) and visitor.is_pupil and challenge.is_friendly):
        return False
    is_for_class = challenge.group_id is not None and challenge.group_id == visitor.pupil_of_id
    return not (is_for_class or challenge.invitees.contains(visitor))


def is_shut_out(challenge: Challenge, visitor: Visitor | None) -> bool:
    """An outsider to a challenge that is for members only is shown nobody's name or time."""
    return challenge.members_only and not (
        challenge.is_made_by(visitor) or admits(challenge, visitor)
    )


def shown_to(visitor: Visitor | None, challenge: Challenge, via: str = "") -> Q:
    """A filter for the players of a challenge whom the visitor sees. See `privacy.seen_by`."""
    return Q(pk__in=[]) if is_shut_out(challenge, visitor) else privacy.seen_by(visitor, via)


def inside(challenge: Challenge, viewpoint: Viewpoint) -> Viewpoint:
    """In a challenge that names its players, "everyone" takes in the viewer's own class."""
    if not (challenge.group_id or challenge.has_invited or challenge.members_only):
        return viewpoint
    return replace(viewpoint, shown=shown_to(viewpoint.viewer, challenge, "player__"))


def invitees_shown(visitor: Visitor | None, challenge: Challenge) -> QuerySet[Player]:
    return challenge.invitees.filter(shown_to(visitor, challenge), is_active=True)


def sits_out(challenge: Challenge, visitor: Visitor | None) -> bool:
    return not challenge.creator_plays and challenge.is_made_by(visitor)


def may_play(challenge: Challenge, visitor: Visitor | None) -> bool:
    return admits(challenge, visitor) and not sits_out(challenge, visitor)


def progress(challenge: Challenge, viewpoint: Viewpoint = ANYONE) -> list[Progress]:
    """Everyone who is awaited or has begun, by name. A daily has too many players to list."""
    if not challenge.is_friendly:
        return []
    states = list(State)
    runs = Run.objects.filter(entries__challenge=challenge.pk)
    rows = inside(challenge, viewpoint).narrow(runs).filter(player__is_active=True)
    found = {
        (name, real_name): states[index]
        for name, real_name, index in rows.values_list(*NAMES).annotate(
            state=Min(_state_index(challenge))
        )
        if index is not None
    }
    invited = awaited(challenge).filter(shown_to(viewpoint.viewer, challenge))
    if viewpoint.viewer and viewpoint.scope != ANYONE.scope:
        invited = invited.filter(pk__in=circles.members(viewpoint.viewer, viewpoint.scope))
    everyone = dict.fromkeys(invited.values_list("username", "real_name"), State.NOT_BEGUN) | found
    if challenge.is_assigned and podiums.hides_from(viewer := viewpoint.viewer, challenge.puzzle):
        everyone = {key: everyone[key] for key in everyone if viewer and key[0] == viewer.username}
    named = (Progress(real_name or name, state) for (name, real_name), state in everyone.items())
    return in_order(named, attrgetter("name"))


def _state_index(challenge: Challenge) -> Case:
    """A run's place in `State`. Null for one that a page opened and nobody began."""
    in_time = Q() if challenge.has_seal else Q(finished_at__lte=challenge.closes_at)
    ended = Q(finished_at__isnull=False)
    lately = timezone.now() - WALKED_AWAY
    is_live = Q(started_at__gt=lately) | Q(is_attempt=True, opened_at__gt=lately)
    conditions = {
        State.FINISHED: Q(status=Run.Status.RANKED) & in_time,
        State.HELD: Q(status=Run.Status.HELD) & in_time,
        State.PLAYING: Q(status=Run.Status.OPEN) & is_live,
        State.UNRANKED: ended & in_time & Q(outlasted_seal=False),
        State.UNFINISHED: ended | Q(is_attempt=True) | Q(started_at__isnull=False),
    }
    if challenge.is_over:
        del conditions[State.PLAYING]
    return Case(*(When(rule, then=list(State).index(state)) for state, rule in conditions.items()))
