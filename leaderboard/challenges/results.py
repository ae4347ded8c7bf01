"""How a challenge stands."""

from functools import partial

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import circles
from accounts.models import Guest, Player
from accounts.visitors import Visitor, owned_by
from leaderboard import podiums
from leaderboard.challenges import rosters
from leaderboard.challenges.rankings import Place, Ranking, first_place
from leaderboard.models import Challenge, Entry, Run
from leaderboard.standings import Board, Standings
from leaderboard.viewpoints import ANYONE, EVERYONE, Viewpoint
from puzzles.models import StoredPuzzle


def counted_runs(challenge: Challenge) -> QuerySet[Run]:
    """Finished in time. A sealed run that was late has already been judged so."""
    if challenge.has_seal:
        # Its entries are the sealed runs of its puzzle, which have an index of their own.
        runs = Run.objects.filter(puzzle=challenge.puzzle_id, sealed=True)
        return runs.filter(finished_at__isnull=False)
    return Run.objects.filter(entries__challenge=challenge.pk, finished_at__lte=challenge.closes_at)


def has_played(visitor: Visitor | None, challenge: Challenge) -> bool:
    """Whether they have finished a run in it, or spent their one attempt."""
    runs = Run.objects.filter(owned_by(visitor), puzzle=challenge.puzzle_id)
    if challenge.has_seal:
        return runs.filter(sealed=True).exists()
    return runs.filter(entries__challenge=challenge.pk, finished_at__isnull=False).exists()


def ranking(
    challenge: Challenge, viewpoint: Viewpoint = ANYONE, visitor: Visitor | None = None
) -> Board:
    viewpoint = rosters.inside(challenge, viewpoint)
    if rosters.is_shut_out(challenge, viewpoint.viewer):
        return Ranking(Run.objects.none(), viewpoint)
    if challenge.puzzle.is_sealed:
        # Nobody else can have played it, so the puzzle's own indexed board is the challenge's.
        return Standings(challenge.puzzle, viewpoint)
    if challenge.is_assigned:
        return podiums.board(challenge.puzzle, viewpoint, partial(_ranking, challenge))
    return _ranking(challenge, viewpoint, visitor)


def _ranking(
    challenge: Challenge, viewpoint: Viewpoint = ANYONE, visitor: Visitor | None = None
) -> Ranking:
    """A guest who sent the challenge stands in it. Other guests do once they claim their runs."""
    return Ranking(
        counted_runs(challenge),
        viewpoint,
        guest_id=challenge.guest_creator_id,
        guest_is_viewer=isinstance(visitor, Guest) and challenge.is_made_by(visitor),
        one_each=challenge.has_seal,
    )


def winning_run(challenge: Challenge) -> Run | None:
    """The run to announce, which may be a pupil's. To show one, use `winner`."""
    return _best_run(challenge, Viewpoint(shown=Q()) if challenge.is_friendly else ANYONE)


def winner(challenge: Challenge, viewer: Player | None = None) -> Place | None:
    """The best of those whom the viewer sees in it."""
    run = _best_run(challenge, rosters.inside(challenge, Viewpoint(viewer, EVERYONE)))
    return first_place(run) if run else None


def _best_run(challenge: Challenge, viewpoint: Viewpoint) -> Run | None:
    has_result = challenge.is_over and not challenge.is_cancelled
    return _ranking(challenge, viewpoint).leading_run() if has_result else None


def rival(challenge: Challenge, viewer: Visitor | None = None) -> Run | None:
    """The run to beat in an open challenge: its creator's, or failing that the leader's."""
    if challenge.has_seal:
        return None
    shown = rosters.shown_to(viewer, challenge, "player__")
    clean = counted_runs(challenge).filter(shown, is_clean=True).select_related("player")
    clean = clean.exclude(player__is_active=False).order_by("time_ms", "finished_at")
    creators = Q(pk=challenge.to_beat_id) | owned_by(challenge.creator or challenge.guest_creator)
    return clean.filter(creators).first() or clean.filter(status=Run.Status.RANKED).first()


def best_clean_run(visitor: Visitor | None, puzzle: StoredPuzzle) -> Run | None:
    runs = Run.objects.filter(owned_by(visitor), puzzle=puzzle, is_clean=True)
    return runs.defer("log").order_by("time_ms", "finished_at").first()


def yet_to_finish(challenge: Challenge) -> QuerySet[Player]:
    """Those whom the challenge waits for, and who have not finished a run."""
    finished = counted_runs(challenge).filter(player=OuterRef("pk"))
    return rosters.awaited(challenge).filter(~Exists(finished)).order_by("name_key")


def involving(player: Player) -> QuerySet[Challenge]:
    """Those that the player made, was sent or entered, dailies and league games included."""
    entered = Entry.objects.filter(run__player=player).values("challenge")
    ids = player.challenges.values("pk").union(player.challenges_received.values("pk"), entered)
    return Challenge.objects.filter(pk__in=ids)


def challenges_of(player: Player) -> QuerySet[Challenge]:
    """Those that the player made, was sent or finished, newest first."""
    played = Entry.objects.filter(run__player=player, run__finished_at__isnull=False)
    received = player.challenges_received.exclude(creator__in=circles.blocked_ids(player))
    ids = player.challenges.values("pk").union(received.values("pk"), played.values("challenge"))
    return (
        Challenge.objects.filter(pk__in=ids, day=None, is_solo=False)
        .select_related("puzzle", "creator", "group")
        .defer("puzzle__content")
        .order_by("-created_at")
    )
