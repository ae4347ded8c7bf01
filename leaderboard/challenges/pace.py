"""How far a run had got at each moment, told too coarsely to give its route away."""

from leaderboard.models import Run
from puzzles import catalogue
from puzzles.engine.kind import Json
from puzzles.engine.replay import watch

MARKS = 10
_GRAIN_MS = 100


def marks_of(run: Run) -> list[int]:
    """When a won run first got each tenth of the way. A wrong turn shows only as a delay."""
    puzzle = catalogue.from_stored(run.puzzle)
    kind, time_ms = puzzle.kind, run.time_ms or 0
    # Where thinking is on the clock, so is the time before the first move.
    lead_ms = time_ms - (run.log_ms or 0) if kind.first_attempt_only else 0
    marks: list[int] = []
    for game in watch(kind, puzzle.content, run.log or []):
        reached = min(MARKS - 1, int(kind.progress(game.puzzle, game.state) * MARKS))
        at_ms = (lead_ms + game.length_ms) // _GRAIN_MS * _GRAIN_MS
        marks.extend([at_ms] * (reached - len(marks)))
    return [*marks, time_ms]


def describe(run: Run) -> Json:
    name = run.player.shown_name if run.player else None
    return {"player": name, "time_ms": run.time_ms, "marks": marks_of(run)}
