"""Starting, running and ending a round. Each racer's run is an ordinary sealed one."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Membership, Player, PlayerGroup
from accounts.visitors import GUEST_IDLE_LIMIT, Visitor
from i18n.messages import phrase
from leaderboard.challenges import sealing
from leaderboard.featured import FIRST_LEVEL
from leaderboard.models import Run
from leaderboard.runs import games
from live import hints
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError
from puzzles.engine.replay import replay
from puzzles.models import StoredPuzzle
from rooms import hosting, options, rating
from rooms.models import Member, Racer, Room, Round

COUNTDOWN = timedelta(seconds=4)
#: By players' ids. None has the level of everyone else, which is empty in an ordinary room.
Levels = Mapping[int | None, str]


def latest_round(room: Room) -> Round | None:
    return room.rounds.filter(game=room.game).last()


def puzzles_of(round_: Round) -> set[int]:
    """The ids of its puzzles: one, or one for each level that is raced."""
    if not round_.room.has_levels:
        return {round_.puzzle_id}
    runs = Run.objects.filter(racer__round=round_)
    return {round_.puzzle_id, *runs.values_list("puzzle", flat=True)}


def start(host: Visitor | None, room: Room, *, new_game: bool = False) -> Round:
    """Count down to the next round, or to the first of a new game with the same people."""
    hosting.check_host(host, room)
    game, number = _next_round(room, new_game=new_game)
    kind = room.site.kind
    steps = number - 1 if room.grows_harder else 0
    levels, by_level = _levels_in(room), room.level_options or {"": room.options}
    puzzles = {
        level: sealing.secret_puzzle(kind, options.harder(kind, by_level[level], steps))
        for level in set(levels.values())
    }
    with hosting.changing_as_host(host, room):
        if _next_round(room, new_game=new_game) != (game, number):
            raise _under_way()
        room.game = game
        round_ = _begin(room, number, levels, puzzles)
        hosting.note_showing(room, round_)
    return round_


def _levels_in(room: Room) -> Levels:
    if not room.has_levels:
        return {None: ""}
    placed = Membership.objects.filter(group=room.group_id or 0).exclude(level="")
    return {None: FIRST_LEVEL, **dict(placed.values_list("player", "level"))}


def _under_way() -> ConflictError:
    return ConflictError(phrase("A round is already under way."), code="round_under_way")


def _next_round(room: Room, *, new_game: bool) -> tuple[int, int]:
    if room.is_closed:
        raise hosting.ClosedError
    last = latest_round(room)
    if last is None:
        return room.game, 1
    settle_if_due(last)
    if not last.is_settled:
        raise _under_way()
    if new_game:
        return room.game + 1, 1
    if last.number >= room.round_count:
        raise ConflictError(phrase("This game is over. Start a new one."), code="game_over")
    return room.game, last.number + 1


def _begin(room: Room, number: int, levels: Levels, puzzles: Mapping[str, Puzzle]) -> Round:
    lately = timezone.now() - GUEST_IDLE_LIMIT
    can_race = Q(player__is_active=True) | Q(guest__last_active__gte=lately)
    present = room.members.filter(can_race, presence=Member.Presence.HERE)
    racing = list(present if room.host_plays else present.exclude(player=room.host_id))
    if not racing:
        raise ConflictError(phrase("Nobody has joined yet."), code="room_empty")
    starts_at = timezone.now() + COUNTDOWN
    ends_at = starts_at + timedelta(seconds=room.time_limit)
    level_of = {member: levels.get(member.player_id, levels[None]) for member in racing}
    stored = {level: _seal(room, puzzles[level], ends_at) for level in set(level_of.values())}
    first = stored[level_of[racing[0]]]
    round_ = room.rounds.create(
        game=room.game, number=number, puzzle=first, starts_at=starts_at, ends_at=ends_at
    )
    _enter(round_, level_of, stored)
    return round_


def _seal(room: Room, puzzle: Puzzle, until: datetime) -> StoredPuzzle:
    stored = catalogue.as_row(puzzle)
    stored.sealed_until, stored.podium_of_id = until, room.group_id if room.podium_only else None
    stored.save()
    return stored


def _enter(
    round_: Round, racing: Mapping[Member, str], puzzles: Mapping[str, StoredPuzzle]
) -> None:
    """Runs are made during the countdown, so that at the start nobody waits for one."""
    shared = {"sealed": True, "is_attempt": True, "fog": round_.room.fog, "progress": 0}
    runs = Run.objects.bulk_create(
        Run(
            player_id=member.player_id,
            guest_id=member.guest_id,
            puzzle_id=puzzles[level].pk,
            opened_at=round_.starts_at,
            **shared,
        )
        for member, level in racing.items()
    )
    Racer.objects.bulk_create(
        Racer(round=round_, member=member, run=run, level=racing[member])
        for member, run in zip(racing, runs, strict=True)
    )


def run_of(member: Member) -> Run:
    """Their one run of the round that is under way."""
    round_, now = latest_round(member.room), timezone.now()
    if round_ is None or now < round_.starts_at < round_.ends_at:
        raise ConflictError(phrase("The round has not begun yet."), code="not_started")
    run = (
        Run.objects.select_related("puzzle")
        .filter(racer__round=round_, racer__member=member)
        .first()
    )
    if run and run.finished_at:
        raise ConflictError(phrase("You have finished this round."), code="attempt_spent")
    if now >= round_.ends_at:
        raise ConflictError(phrase("This round is over."), code="round_over")
    if run is None:
        raise ConflictError(phrase("You are watching this round."), code="watching")
    return run


def note_presence(member: Member) -> None:
    """From now on, not finishing this round is losing it."""
    unseen = member.races.filter(is_present=False, round__ends_at__gt=timezone.now())
    # Asked first, since an update that finds nothing still takes SQLite's write lock.
    if racers := list(unseen.values_list("pk", flat=True)):
        Racer.objects.filter(pk__in=racers).update(is_present=True)


def note_verdict(run: Run, **_: object) -> None:
    """A run that is held or assisted has got nowhere. A late one stays where the round left it."""
    racer = Racer.objects.select_related("round").filter(run=run).first() if run.is_live else None
    if racer is None or run.outlasted_seal:
        return
    racer.is_done, racer.time_ms = True, run.time_ms if run.is_clean else None
    racer.progress = float(run.is_clean) if run.won else run.progress or 0
    racer.save(update_fields=["is_done", "time_ms", "progress"])
    rating.record(Round.objects.filter(pk=racer.round_id))
    hints.send(Room(pk=racer.round.room_id).topic)


def end(host: Visitor | None, room: Room) -> None:
    with hosting.changing_as_host(host, room):
        if (round_ := hosting.round_under_way(room)) is None:
            raise ConflictError(phrase("No round is under way."), code="round_over")
        _stop(round_)


def close(host: Visitor | None, room: Room) -> None:
    """Its PIN is freed. Those who were in it can still see its results."""
    with hosting.changing_as_host(host, room):
        if round_ := hosting.round_under_way(room):
            _stop(round_)
        room.pin = None


def close_with_class(instance: PlayerGroup, **_: object) -> None:
    """Without its class, a room would let in anyone who had its link."""
    if instance.members.filter(is_pupil=True).exists():
        for room in instance.rooms.exclude(pin=None).select_related("host"):
            with suppress(hosting.ClosedError):
                close(room.host, room)


def replace_absent_host(player: Player, **_: object) -> None:
    """A room outlasts a host who is suspended or deleted, if it has a player who can take over."""
    if player.is_active:
        return
    for room in player.rooms_hosted.exclude(pin=None):
        others = room.members.filter(presence=Member.Presence.HERE, player__is_active=True)
        with suppress(hosting.ClosedError):
            heir = others.exclude(player=player).exclude(player__is_pupil=True).first()
            if heir and not room.podium_only:  # A host sees every result.
                hosting.hand_over(player, room, heir.pk)
            else:
                close(player, room)
    # Or a group's results would be deleted with whoever hosted them.
    for room in player.rooms_hosted.filter(group__owner__is_active=True):
        assert room.group is not None
        hosting.pass_to_owner(room, room.group.owner)


@transaction.atomic
def _stop(round_: Round) -> None:
    now = timezone.now()
    if Round.objects.filter(pk=round_.pk, ends_at__gt=now).update(ends_at=now):
        StoredPuzzle.objects.filter(pk__in=puzzles_of(round_)).update(sealed_until=now)
    round_.refresh_from_db(fields=["ends_at"])


def settle_if_due(round_: Round) -> None:
    """Whoever first finds a round over settles it, so that it needs no worker."""
    if round_.is_settled:
        return
    unfinished = round_.racers.filter(is_done=False)
    if timezone.now() < round_.ends_at:
        present = unfinished.filter(member__presence=Member.Presence.HERE)
        if present.exclude(member__player__is_active=False).exists():
            return
        _stop(round_)
    runs = list(Run.objects.filter(racer__in=unfinished, moves_received__gt=0))
    puzzles = StoredPuzzle.objects.in_bulk({run.puzzle_id for run in runs})
    reached = {run.pk: _how_far(run, puzzles[run.puzzle_id]) for run in runs}
    with transaction.atomic():
        if Round.objects.filter(pk=round_.pk, is_settled=False).update(is_settled=True):
            # All are locked, so a finish that is being stored is seen here, or sees it settled.
            racers = [each for each in unfinished.select_for_update() if each.run_id in reached]
            for racer in racers:
                racer.progress = reached[str(racer.run_id)]
            Racer.objects.bulk_update(racers, ["progress"])
            rating.record(Round.objects.filter(pk=round_.pk))
            hints.send(Room(pk=round_.room_id).topic)
    round_.is_settled = True


def _how_far(run: Run, stored: StoredPuzzle) -> float:
    """The true figure, which could not be shown while it might have helped."""
    if run.outlasted_seal:
        return run.progress or 0  # Its log goes on past the end.
    puzzle = catalogue.shared(stored)
    game = replay(puzzle.kind, puzzle.content, run.log or games.answered_moves(run))
    return puzzle.kind.true_progress(puzzle.content, game.state)


def sweep() -> None:
    """Settle the rounds that nobody is looking at."""
    for round_ in Round.objects.filter(is_settled=False, ends_at__lt=timezone.now()):
        settle_if_due(round_)
