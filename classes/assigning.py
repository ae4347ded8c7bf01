"""Setting a task or a live race, giving each pupil their part of it, and ending it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts import groups
from accounts.models import Player, PlayerGroup
from classes import homework, levels
from classes.models import EACH, OWN, Assignment, Task
from i18n.messages import phrase
from leaderboard import featured
from leaderboard.challenges import creating, ending, invitations
from leaderboard.featured import LEVELS
from leaderboard.models import Challenge
from printing.engine.options import PAPER
from printing.models import PrintOrder
from puzzles import catalogue, registry
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, ForbiddenError, NotFoundError, OptionError
from puzzles.engine.options import Options
from rooms import hosting
from rooms.models import Room
from rooms.options import OWN_LEVELS, ROOM_OPTIONS


@dataclass(frozen=True)
class Terms:
    #: In the teacher's time zone.
    due: datetime
    level: str = OWN
    #: New levels for some pupils, by their ids. They are kept for the next task.
    levels: Mapping[str, str] = field(default_factory=dict)
    title: str = ""
    podium_only: bool = False
    is_homework: bool = False
    paper: str | None = None


def set_task(
    teacher: Player, group: PlayerGroup, terms: Terms, given: Mapping[str, object]
) -> Task:
    """`given` has the kind and, for a task at no level, its options."""
    task = _draft(teacher, group, terms, given)
    placed = levels.changed(levels.levels_of(group), terms.levels)
    if not placed:
        raise ConflictError(phrase("There is nobody to do it yet. Add pupils first."))
    parts = [_part(task, player, level) for player, level in placed.items()]
    order, puzzles = None, {}
    if task.is_homework:
        homework.choose_puzzles(task, parts)
        order = homework.order_sheets(teacher, task, parts)
    else:
        puzzles = {level: _new_puzzle(task, level) for level in {part.level for part in parts}}
    with transaction.atomic():
        task.save(force_insert=True)
        for level, puzzle in puzzles.items():
            _challenge(teacher, task, puzzle, [part for part in parts if part.level == level])
        Assignment.objects.bulk_create(parts)
        if order:
            task.printouts.create(order=order)
        if task.level == EACH:
            levels.remember(group, placed)
    return task


def open_room(
    teacher: Player,
    group: PlayerGroup,
    level: str,
    new_levels: Mapping[str, str],
    given: Mapping[str, object],
) -> Room:
    """`given` has the kind, the room's options and, for a race at no level, the kind's."""
    placed = levels.changed(levels.levels_of(group), new_levels)
    site = registry.site_named(given.get("kind"))
    if level in LEVELS:
        of_room = {each.name: given.get(each.name) for each in ROOM_OPTIONS}
        of_level = site.featured_options(level, timezone.now().toordinal())
        given = {**of_level, **of_room, "kind": site.kind.name}
    room = hosting.open_room(teacher, {**given, "group": group.pk, OWN_LEVELS.name: level == EACH})
    if level == EACH:
        levels.remember(group, placed)
    return room


def _draft(teacher: Player, group: PlayerGroup, terms: Terms, given: Mapping[str, object]) -> Task:
    now = timezone.now()
    if not now < terms.due <= now + creating.LONGEST_LIFETIME:
        raise OptionError("due", phrase("The due date must be in the future, and within a year."))
    if terms.levels and terms.level != EACH:
        raise OptionError("levels", phrase("Give one level, or a level for each pupil, not both."))
    if terms.podium_only and terms.is_homework:
        raise OptionError("podium_only", phrase("Homework is not a race, so it has no podium."))
    site = registry.site_named(given.get("kind"))
    options: dict[str, Options] = {}
    if terms.level == OWN:
        options[OWN] = dict(catalogue.read_request(given, teacher)[1])
    else:
        for level in LEVELS if terms.level == EACH else [terms.level]:
            options[level] = featured.options_at(site, level, now.date())
    return Task(
        group=group,
        title=creating.read_title(terms.title),
        kind=site.kind.name,
        level=terms.level,
        options=options,
        is_homework=terms.is_homework,
        paper=PAPER.read(terms.paper or PAPER.default) if terms.is_homework else "",
        podium_only=terms.podium_only,
        due_at=terms.due,
        utc_offset=(terms.due.utcoffset() or timedelta()) // timedelta(minutes=1),
    )


def _part(task: Task, player: Player, own_level: str) -> Assignment:
    level = own_level if task.level == EACH else task.level
    return Assignment(task=task, player=player, level=level)


def _new_puzzle(task: Task, level: str) -> Puzzle:
    return catalogue.new_puzzle(task.site.kind, task.options[level])


def _challenge(teacher: Player, task: Task, puzzle: Puzzle, parts: list[Assignment]) -> None:
    terms = creating.Terms(
        invitees=[part.player for part in parts],
        deadline=task.due_at,
        title=task.title,
        creator_plays=False,
        group=task.group,
        members_only=True,
        is_assigned=True,
    )
    challenge = creating.on_puzzle(teacher, puzzle, terms)
    if task.podium_only:
        challenge.puzzle.podium_of = task.group
        challenge.puzzle.save(update_fields=["podium_of"])
    for part in parts:
        part.challenge, part.code = challenge, puzzle.code


def find(player: Player, task_id: str) -> Task:
    """To anyone outside its group, a task does not exist."""
    tasks = Task.objects.select_related("group__owner").filter(group__memberships__player=player)
    if task := tasks.filter(pk=task_id).first():
        return task
    raise NotFoundError(phrase("Your class has no such task. Perhaps your teacher took it back."))


def find_taught(teacher: Player, task_id: str) -> Task:
    task = find(teacher, task_id)
    groups.taught(teacher, task.group_id)
    return task


def part_of(player: Player, task: Task) -> Assignment:
    """A pupil who came after the task was set is given their part now."""
    part = task.assignments.select_related("challenge").filter(player=player).first()
    if part is None:
        part = _admit(player, task)
    challenge = part.challenge
    # A pupil who left the class and came back has lost their invitation.
    if challenge and not challenge.is_closed and not challenge.invitees.contains(player):
        invitations.invite(_creator_of(challenge, task), challenge, [player])
    return part


def _admit(player: Player, task: Task) -> Assignment:
    if (level := levels.levels_of(task.group).get(player)) is None:
        raise ForbiddenError(phrase("This task is for the pupils of the class."))
    if task.is_due and not task.is_homework:
        raise ConflictError(phrase("This task ended before you began it."), code="challenge_closed")
    part = _part(task, player, level)
    classmates = task.assignments.filter(level=part.level)
    puzzle = None
    if task.is_homework:
        homework.choose_puzzles(task, [part])
    elif not classmates.exists():
        puzzle = _new_puzzle(task, part.level)
    with transaction.atomic():
        if not Task.objects.select_for_update(no_key=True).filter(pk=task.pk).exists():
            return part_of(player, find(player, task.pk))
        if earlier := task.assignments.filter(player=player).first():
            return earlier
        if not task.is_homework and (classmate := classmates.first()):
            part.challenge, part.code = classmate.challenge, classmate.code
        elif not task.is_homework:
            _challenge(task.group.owner, task, puzzle or _new_puzzle(task, part.level), [part])
        part.save(force_insert=True)
    return part


def _creator_of(challenge: Challenge, task: Task) -> Player:
    """A task is the class's, so its challenges pass to the owner when their creator has gone."""
    if challenge.creator is None or not groups.teaches(challenge.creator, task.group):
        challenge.creator = task.group.owner
        challenge.save(update_fields=["creator"])
    return challenge.creator


def _running_challenges(task: Task) -> list[Challenge]:
    of_task = Challenge.objects.filter(pk__in=task.assignments.values("challenge"))
    return list(of_task.filter(closes_at__gt=timezone.now()).order_by("pk"))


def print_again(teacher: Player, task: Task) -> PrintOrder:
    """The same sheets, and one for each pupil who has come since."""
    if not task.is_homework:
        raise ConflictError(phrase("Only homework has sheets to print."))
    known = {part.player_id: part for part in task.assignments.select_related("player")}
    parts = [known.get(each.pk) or part_of(each, task) for each in levels.levels_of(task.group)]
    if not parts:
        raise ConflictError(phrase("There is nobody to do it yet. Add pupils first."))
    order = homework.order_sheets(teacher, task, parts)
    task.printouts.create(order=order)
    return order


@transaction.atomic
def close(task: Task) -> None:
    """It is due now."""
    for challenge in _running_challenges(task):
        ending.close(_creator_of(challenge, task), challenge)
    now = timezone.now()
    Task.objects.filter(pk=task.pk, due_at__gt=now).update(due_at=now)
    task.due_at = min(task.due_at, now)


@transaction.atomic
def delete(task: Task) -> None:
    """It leaves the grid. Its runs stay in the pupils' own histories."""
    for challenge in _running_challenges(task):
        ending.cancel(_creator_of(challenge, task), challenge)
    task.delete()
