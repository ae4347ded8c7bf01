"""Puzzles that others have played: popular, recent and friends', and which may be listed at all."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts import circles, privacy
from accounts.models import Player
from i18n.messages import phrase
from leaderboard.boards import rank_on_board
from leaderboard.models import Best, BoardSize, Run
from play.models import Listing
from puzzles import catalogue, registry, sources
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ForbiddenError
from puzzles.models import StoredPuzzle
from puzzles.registry import KindSite

LATELY = timedelta(days=7)
MOST_LISTED = 24
#: Only so many of the newest results are read, so a large site's lists cost what a small one's do.
NEWEST = 1000


@dataclass(frozen=True)
class Tile:
    """A puzzle in a list. It is never sealed."""

    code: str
    site: KindSite
    players: int
    leader: Best | None
    my_rank: int | None
    friend: str | None

    @property
    def size(self) -> tuple[str, ...]:
        return self.site.kind.size_of(self.code)


def public_bests() -> QuerySet[Best]:
    """The results that public lists may count and name."""
    return Best.objects.all()


def popular() -> list[StoredPuzzle]:
    """By how many players joined each board lately."""
    since = Q(finished_at__gte=timezone.now() - LATELY)
    newest = public_bests().order_by("-pk").annotate(is_lately=since)
    rows = newest.values_list("puzzle", "is_lately")[:NEWEST]
    counts = Counter(puzzle for puzzle, is_lately in rows if is_lately)
    return _listed(puzzle for puzzle, _ in counts.most_common())


def recent() -> list[StoredPuzzle]:
    """By when a player last joined each board."""
    return _listed(public_bests().order_by("-pk").values_list("puzzle", flat=True)[:NEWEST])


def friends_tiles(player: Player, most: int = MOST_LISTED) -> list[Tile]:
    """What friends have played lately, newest first."""
    runs = Run.objects.filter(
        player__in=circles.friends_of(player).values("pk"),
        finished_at__gte=timezone.now() - LATELY,
        status=Run.Status.RANKED,
    )
    friends: dict[int, str] = {}
    for puzzle, name in runs.order_by("-finished_at").values_list("puzzle", "player__username")[
        :NEWEST
    ]:
        friends.setdefault(puzzle, name)
    return tiles(_listed(friends, most), player, friends)


def _listed(ids: Iterable[int], most: int = MOST_LISTED) -> list[StoredPuzzle]:
    """The first of those puzzles that are neither sealed nor private to whoever supplied them."""
    waiting, found = list(dict.fromkeys(ids)), list[StoredPuzzle]()
    unsealed = StoredPuzzle.objects.filter(podium_of=None).exclude(sealed_until__gt=timezone.now())
    rows = unsealed.only("code", "kind").annotate(is_chosen=Exists(_choices("pk")))
    while waiting and len(found) < most:
        batch, waiting = waiting[: 2 * MOST_LISTED], waiting[2 * MOST_LISTED :]
        by_id = rows.in_bulk(batch)
        found += [
            row for pk in batch if (row := by_id.get(pk)) and (row.is_chosen or not _is_own(row))
        ]
    return found[:most]


def unlisted_pictures() -> Q:
    """Rows whose `puzzle` shows someone's own picture or name, which they have not listed."""
    own = Q(pk__in=[])
    for site in registry.sites():
        if pattern := site.kind.own_picture_codes:
            own |= Q(puzzle__kind=site.kind.name, puzzle__code__regex=pattern)
    return own & ~Q(Exists(_choices("puzzle")))


def _choices(puzzle_field: str) -> QuerySet[Listing]:
    return Listing.objects.filter(puzzle=OuterRef(puzzle_field), player__is_active=True)


def _is_own(puzzle: StoredPuzzle) -> bool:
    return registry.site_named(puzzle.kind).kind.source_key(puzzle.code) is not None


def players_on(codes: Iterable[str]) -> Counter[str]:
    """The size of each puzzle's board."""
    sizes = BoardSize.objects.filter(puzzle__code__in=list(codes))
    return Counter(dict(sizes.values_list("puzzle__code", "players")))


def tiles(
    puzzles: Sequence[StoredPuzzle], viewer: Player | None, friends: dict[int, str] | None = None
) -> list[Tile]:
    ids = [puzzle.pk for puzzle in puzzles]
    first = public_bests().filter(puzzle=OuterRef("pk")).order_by(*Best.ORDER).values("pk")[:1]
    boards = BoardSize.objects.annotate(leader=Subquery(first)).in_bulk(ids)
    leaders = Best.objects.select_related("player").in_bulk([b.leader for b in boards.values()])
    mine = Best.objects.filter(player=viewer, puzzle__in=ids) if viewer else Best.objects.none()
    ranks = {
        best.puzzle_id: rank_on_board(best, is_banded=boards[best.puzzle_id].is_banded)
        for best in mine
        if best.puzzle_id in boards
    }
    return [
        Tile(
            puzzle.code,
            registry.site_named(puzzle.kind),
            board.players,
            leaders.get(board.leader),
            ranks.get(puzzle.pk),
            (friends or {}).get(puzzle.pk),
        )
        for puzzle in puzzles
        if (board := boards.get(puzzle.pk))
    ]


def choice_of(player: Player | None, puzzle: Puzzle) -> bool | None:
    """Whether the player's own puzzle is listed. None if it is not theirs."""
    if player is None or player.is_pupil or not sources.supplied(player, puzzle):
        return None
    return Listing.objects.filter(puzzle__code=puzzle.code).exists()


def choose(player: Player, puzzle: Puzzle, *, listed: bool) -> None:
    privacy.refuse_pupil(player, phrase("Pupils cannot show their puzzles in Explore."))
    if not sources.supplied(player, puzzle):
        raise ForbiddenError(
            phrase("Only the player whose picture or words made this puzzle can list it.")
        )
    if listed:
        Listing.objects.get_or_create(player=player, puzzle=catalogue.store(puzzle, player))
    else:
        # Two people can supply the same words, and either may want them out of sight.
        Listing.objects.filter(puzzle__code=puzzle.code).delete()
