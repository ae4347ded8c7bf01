"""Races in which a group's members see only the podium and their own result.

The mark is on the puzzle, so it also covers the puzzle's own board, its replays and profiles.
"""

from collections.abc import Callable
from functools import cached_property

from django.db.models import Q

from accounts import groups
from accounts.models import Membership, Player, PlayerGroup
from leaderboard.models import Run
from leaderboard.standings import Board, Standing, Standings
from leaderboard.viewpoints import Viewpoint
from puzzles.models import StoredPuzzle

PODIUM_PLACES = 3


def hides_from(viewer: object, puzzle: StoredPuzzle | None) -> bool:
    """An ordinary puzzle takes no query."""
    if puzzle is None or puzzle.podium_of is None:
        return False
    return not (isinstance(viewer, Player) and groups.teaches(viewer, puzzle.podium_of))


def hidden_from(viewer: Player | None) -> Q:
    """Rows of other players that are on such a `puzzle`."""
    marked = Q(puzzle__podium_of__isnull=False)
    return marked & ~Q(puzzle__podium_of__in=groups.taught_by(viewer)) if viewer else marked


def _is_member(viewer: object, puzzle: StoredPuzzle) -> bool:
    memberships = Membership.objects.filter(group=puzzle.podium_of_id or 0)
    return isinstance(viewer, Player) and memberships.filter(player=viewer).exists()


class _FixedViewpoint(Viewpoint):
    def choices(self) -> list[tuple[str, str]]:
        return []


class Podium:
    """The first rows of a board, and the viewer's own."""

    def __init__(self, whole: Board, places: int) -> None:
        self.viewpoint, self._whole, self._places = whole.viewpoint, whole, places

    @cached_property
    def _rows(self) -> list[Standing]:
        rows, mine = list(self._whole[0 : self._places]), self.mine()
        return [*rows, mine] if mine and mine not in rows else rows

    def count(self) -> int:
        return len(self._rows)

    def __getitem__(self, span: slice) -> list[Standing]:
        return self._rows[span]

    def mine(self) -> Standing | None:
        return self._whole.mine()


def board(
    puzzle: StoredPuzzle | None, viewpoint: Viewpoint, read: Callable[[Viewpoint], Board]
) -> Board:
    """The podium is always the group's: a narrower scope would have a podium of its own."""
    viewer = viewpoint.viewer
    if puzzle is None or not hides_from(viewer, puzzle):
        return read(viewpoint)
    if not _is_member(viewer, puzzle):
        return Podium(read(_FixedViewpoint(viewer)), places=0)
    scope = PlayerGroup(pk=puzzle.podium_of_id).scope
    return Podium(read(_FixedViewpoint(viewer, scope)), PODIUM_PLACES)


def shown_of(standings: Standings) -> Board:
    """What its viewer may see of a puzzle's own board."""
    puzzle, viewpoint = standings.puzzle, standings.viewpoint
    if not hides_from(viewpoint.viewer, puzzle):
        return standings
    return board(puzzle, viewpoint, lambda fixed: Standings(puzzle, fixed))


def may_watch(viewer: object, run: Run) -> bool:
    """Another player's run, if it is on the podium of its race or of its puzzle."""
    if not hides_from(viewer, run.puzzle):
        return True
    members = Membership.objects.filter(group=run.puzzle.podium_of_id or 0).values("player")
    ahead = Run.objects.filter(
        Q(time_ms__lt=run.time_ms) | Q(time_ms=run.time_ms, finished_at__lt=run.finished_at),
        puzzle=run.puzzle_id,
        status=Run.Status.RANKED,
        player__in=members,
    )
    if entry := run.entries.first():
        ahead = ahead.filter(entries__challenge=entry.challenge_id)
    rivals = ahead.exclude(player=run.player_id).values("player").distinct()
    return _is_member(viewer, run.puzzle) and rivals.count() < PODIUM_PLACES
