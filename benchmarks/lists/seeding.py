"""Gives one player long lists of everything, without telling the database's planner."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, TypeVar

from django.db import models, transaction
from django.utils import timezone

from accounts.models import (
    Block,
    FriendRequest,
    Friendship,
    Membership,
    Notice,
    Player,
    PlayerGroup,
)
from crosswords.models import SavedList
from leaderboard.challenges import leagues
from leaderboard.models import Best, BoardSize, Challenge, Entry, Run
from play.models import SavedPuzzle
from printing.models import PrintOrder
from puzzles import catalogue
from puzzles.models import Reveal, StoredPuzzle

M = TypeVar("M", bound=models.Model)

#: The usual sizes, for a keen player.
RUNS, FRIENDS, MEMBERS, OF_EACH, DAYS = 2000, 200, 50, 500, 100
SHARED_MAZE = "b9x9-shared"


@transaction.atomic
def seed(ada: Player, order: PrintOrder, word_list: SavedList, times: int) -> dict[str, object]:
    """What the `{names}` in the lists' addresses stand for."""
    others = _create(Player(username=f"player{n}") for n in range(2 * FRIENDS * times))
    friends, strangers = others[: FRIENDS * times], others[FRIENDS * times :]
    group = _seed_people(ada, friends, strangers, MEMBERS * times)

    shared = catalogue.store(catalogue.find(SHARED_MAZE))
    puzzles = _create(
        _copy(shared, id=None, code=f"b9x9-n{n}", fingerprint=f"{n:032}")
        for n in range(RUNS * times - 1)
    )
    _create(SavedPuzzle(player=ada, puzzle=each) for each in puzzles[::10])
    _create(
        Reveal(player=ada, fingerprint=each.fingerprint, way="replay") for each in puzzles[::10]
    )

    count, days = OF_EACH * times, DAYS * times
    league = leagues.find("minesweeper")
    big = _challenge(shared, 0, creator=ada, group=group, has_invited=True)
    challenges = [
        *(
            _challenge(each, n, creator=friends[n % len(friends)] if n % 2 else ada, group=group)
            for n, each in enumerate(puzzles[:count])
        ),
        *(
            _challenge(each, n, mode="sealed", day=timezone.now().date() - timedelta(days=n + 1))
            for n, each in enumerate(puzzles[count : count + days])
        ),
        *(
            _challenge(each, n, mode="sealed", creator=ada, is_solo=True, league=league.preset.name)
            for n, each in enumerate(puzzles[count + days : count + 2 * days])
        ),
    ]
    _create([big, *challenges])
    sealed = StoredPuzzle.objects.filter(challenges__mode="sealed")
    sealed.update(sealed_until=timezone.now() - timedelta(days=1))
    Challenge.objects.filter(is_solo=True).update(kind=league.kind.name)
    big.invitees.set(friends[: MEMBERS * times])
    ada.challenges_received.set(challenges[1:count:2])

    on_shared = _rank((player, shared) for player in [ada, *others])
    own = _rank((ada, each) for each in puzzles)
    rivals = _rank((friends[n % len(friends)], each.puzzle) for n, each in enumerate(challenges))
    Run.objects.filter(puzzle__sealed_until__isnull=False).update(sealed=True, is_attempt=True)
    _create(Entry(challenge=big, run=run) for run in on_shared)
    _create(
        Entry(challenge=each, run=run, contends_in=league.key if each.is_solo else "")
        for runs in (own, rivals)
        for each, run in zip(challenges, runs, strict=False)
    )
    sizes = Best.objects.values_list("puzzle").annotate(models.Count("pk"))
    _create(BoardSize(puzzle_id=puzzle, players=players) for puzzle, players in sizes)

    _create(
        Notice(recipient=ada, sender=friends[n % len(friends)], text="waved", url=f"/{n}/")
        for n in range(count)
    )
    _create(_copy(order, id=f"order{n}", status="done") for n in range(count))
    _create(_copy(word_list, id=None, name=f"List {n}") for n in range(10 * times))
    return {"maze": SHARED_MAZE, "group": group.pk, "challenge": big.pk, "friend": friends[0]}


def _seed_people(
    ada: Player, friends: list[Player], strangers: list[Player], members: int
) -> PlayerGroup:
    _create(Friendship(player=ada, friend=each) for each in friends)
    _create(Friendship(player=each, friend=ada) for each in friends)
    _create(FriendRequest(sender=each, recipient=ada) for each in strangers[0::4])
    _create(FriendRequest(sender=ada, recipient=each) for each in strangers[1::4])
    _create(Block(player=ada, blocked=each) for each in strangers[2::4])
    groups = _create(PlayerGroup(name=f"Class {n}", owner=ada) for n in range(members // 10))
    in_each = [ada, *friends[: members - 1]]
    _create(Membership(group=group, player=each) for group in groups for each in in_each)
    return groups[0]


def _challenge(puzzle: StoredPuzzle, age_hours: int, mode: str = "open", **more: Any) -> Challenge:
    made = timezone.now() - timedelta(days=2, hours=age_hours)
    end = made + timedelta(days=1)
    times = {"created_at": made, "deadline": end, "closes_at": end, "ended_at": end}
    return Challenge(puzzle=puzzle, kind="maze", mode=mode, **times, **more)


def _rank(games: Iterable[tuple[Player, StoredPuzzle]]) -> list[Run]:
    maze = catalogue.find(SHARED_MAZE)
    log = [(100 * n, move) for n, move in enumerate(maze.kind.winning_moves(maze.content))]
    long_ago = timezone.now() - timedelta(days=400)
    runs = _create(
        Run(
            player=player,
            puzzle=puzzle,
            status=Run.Status.RANKED,
            finished_at=long_ago + timedelta(seconds=n),
            time_ms=5000 + n * 7919 % 60_000,
            log=log,
            won=True,
            is_clean=True,
        )
        for n, (player, puzzle) in enumerate(games)
    )
    copied = ("puzzle_id", "player_id", "time_ms", "finished_at")
    _create(Best(run=run, **{name: getattr(run, name) for name in copied}) for run in runs)
    return runs


def _copy(row: M, **changes: Any) -> M:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return type(row)(**values | changes)


def _create(rows: Iterable[M]) -> list[M]:
    listed = list(rows)
    return type(listed[0])._base_manager.bulk_create(listed, batch_size=1000)
