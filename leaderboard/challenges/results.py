"""How a challenge stands."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import circles
from accounts.models import Player
from accounts.visitors import Visitor, owned_by
from leaderboard.challenges.rankings import Place, Ranking
from leaderboard.models import Challenge, Entry, Run
from leaderboard.standings import Board, Standings
from leaderboard.viewpoints import ANYONE, Viewpoint
from puzzles.models import StoredPuzzle


def counted_runs(challenge: Challenge) -> QuerySet[Run]:
    """Finished in time. A sealed run that was late has already been judged so."""
    runs = Run.objects.filter(entries__challenge=challenge.pk, finished_at__isnull=False)
    return runs if challenge.has_seal else runs.filter(finished_at__lte=challenge.closes_at)


def ranking(challenge: Challenge, viewpoint: Viewpoint = ANYONE) -> Board:
    if challenge.puzzle.is_sealed:
        # Nobody else can have played it, so the puzzle's own indexed board is the challenge's.
        return Standings(challenge.puzzle, viewpoint)
    return Ranking(counted_runs(challenge), viewpoint)


def winner(challenge: Challenge) -> Place | None:
    return Ranking(counted_runs(challenge)).leader() if challenge.is_over else None


def rival(challenge: Challenge) -> Run | None:
    """The run to beat in an open challenge: its creator's, or failing that the leader's."""
    if challenge.has_seal:
        return None
    clean = counted_runs(challenge).filter(is_clean=True).select_related("player")
    clean = clean.exclude(player__is_active=False).order_by("time_ms", "finished_at")
    creators = Q(pk=challenge.to_beat_id) | owned_by(challenge.creator)
    return clean.filter(creators).first() or clean.filter(status=Run.Status.RANKED).first()


def best_clean_run(visitor: Visitor | None, puzzle: StoredPuzzle) -> Run | None:
    runs = Run.objects.filter(owned_by(visitor), puzzle=puzzle, is_clean=True)
    return runs.defer("log").order_by("time_ms", "finished_at").first()


def yet_to_finish(challenge: Challenge) -> QuerySet[Player]:
    """Those whom the challenge names, its creator included, and who have not finished a run."""
    named = Q(pk__in=challenge.invitees.values("pk")) | Q(pk=challenge.creator_id)
    finished = counted_runs(challenge).filter(player=OuterRef("pk"))
    return Player.objects.filter(named, ~Exists(finished), is_active=True).order_by("name_key")


def challenges_of(player: Player) -> QuerySet[Challenge]:
    """Those that the player made, was sent or finished, newest first, each with `is_played`."""
    played = Entry.objects.filter(run__player=player, run__finished_at__isnull=False)
    received = player.challenges_received.exclude(creator__in=circles.blocked_ids(player))
    ids = player.challenges.values("pk").union(received.values("pk"), played.values("challenge"))
    return (
        Challenge.objects.filter(pk__in=ids, day=None, is_solo=False)
        .annotate(is_played=Exists(played.filter(challenge=OuterRef("pk"))))
        .select_related("puzzle", "creator")
        .defer("puzzle__content")
        .order_by("-created_at")
    )
