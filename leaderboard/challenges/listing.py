"""Lists of challenges: who each is between, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import OuterRef, Q, QuerySet
from django.db.models.expressions import Subquery

from accounts import circles, privacy
from accounts.models import Player
from accounts.models.players import shown_name
from i18n.alphabet import in_order
from leaderboard.challenges import results
from leaderboard.challenges.rankings import Place, first_place
from leaderboard.models import Challenge, Run

NAMES_SHOWN = 3


@dataclass(frozen=True)
class Summary:
    challenge: Challenge
    #: The first few invitees by name, and how many there are in all.
    names: list[Player]
    invited: int
    winner: Place | None
    is_played: bool

    @property
    def unnamed(self) -> int:
        return self.invited - len(self.names)


def challenges_for(player: Player, group_id: int | None = None) -> QuerySet[Challenge]:
    """The player's own, or all those of a group that they are in, newest first."""
    if group_id is None:
        return results.challenges_of(player)
    challenges = circles.group_of(player, group_id).challenges.defer("puzzle__content")
    challenges = challenges.filter(is_assigned=False)  # Tasks have their own list.
    return challenges.select_related("puzzle", "creator", "group").order_by("-created_at")


def summarise(page: Iterable[Challenge], viewer: Player) -> list[Summary]:
    """The same few queries, however many rows the page has."""
    challenges = list(page)
    invited = _invitees(challenges, viewer)
    shown = Player.objects.in_bulk({pk for ids in invited.values() for pk in ids[:NAMES_SHOWN]})
    finished = Run.objects.filter(
        player=viewer, puzzle__in=[each.puzzle_id for each in challenges], finished_at__isnull=False
    )
    played = set(finished.values_list("entries__challenge", flat=True))
    winners = _winners(
        [each.pk for each in challenges if each.is_over and not each.is_cancelled], viewer
    )
    return [
        Summary(
            each,
            names=[shown[pk] for pk in invited[each.pk][:NAMES_SHOWN] if pk in shown],
            invited=len(invited[each.pk]),
            winner=winners.get(each.pk),
            is_played=each.pk in played,
        )
        for each in challenges
    ]


def _invitees(challenges: list[Challenge], viewer: Player) -> dict[str, list[int]]:
    """The ids of each one's invitees, in the order of their names."""
    invitations = Challenge.invitees.through.objects.filter(
        privacy.seen_by(viewer, "player__"), challenge__in=challenges, player__is_active=True
    )
    rows = list(invitations.values_list(shown_name("player__"), "player", "challenge"))
    # A class is invited again and again, so each name is placed once.
    places = {name: place for place, name in enumerate(in_order({row[0] for row in rows}))}
    found: dict[str, list[int]] = {each.pk: [] for each in challenges}
    for _, player_id, challenge_id in sorted(rows, key=lambda row: places[row[0]]):
        found[challenge_id].append(player_id)
    return found


def _winners(challenge_ids: list[str], viewer: Player) -> dict[str, Place]:
    """What `results.winner` gives for each, in two queries."""
    ranked = Q(status=Run.Status.RANKED, player__is_active=True)
    senders = Q(is_clean=True, guest=OuterRef("guest_creator"))
    in_time = Q(sealed=True) | Q(finished_at__lte=OuterRef("closes_at"))
    runs = Run.objects.filter(ranked | senders, in_time, entries__challenge=OuterRef("pk"))
    runs = runs.filter(privacy.seen_by(viewer, "player__"))
    best = Subquery(runs.order_by("time_ms", "finished_at", "player_id").values("pk")[:1])
    run_ids = dict(Challenge.objects.filter(pk__in=challenge_ids).values_list("pk", best))
    found = Run.objects.select_related("player").defer("log").in_bulk(run_ids.values())
    return {pk: first_place(found[run_id]) for pk, run_id in run_ids.items() if run_id in found}
