from collections.abc import Sequence
from typing import Protocol

from django import template

from accounts.models import Player
from leaderboard.models import Run
from ratings import reading

register = template.Library()


class _OnPuzzle(Protocol):
    puzzle_id: int


@register.simple_tag
def rating_change(run: Run | None) -> reading.Change | None:
    if not (run and run.sealed and run.player):
        return None
    return reading.change_on(run.player, run.puzzle)


@register.simple_tag
def attempts_in(user: object, races: Sequence[_OnPuzzle]) -> list[tuple[_OnPuzzle, Run]]:
    """Each of the races in which the reader had an attempt, with that run."""
    if not isinstance(user, Player):
        return []
    runs = Run.objects.filter(player=user, sealed=True, puzzle__in=[r.puzzle_id for r in races])
    runs = runs.select_related("puzzle", "player").defer("log", "puzzle__content")
    by_puzzle = {run.puzzle_id: run for run in runs}
    return [(race, by_puzzle[race.puzzle_id]) for race in races if race.puzzle_id in by_puzzle]


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"
