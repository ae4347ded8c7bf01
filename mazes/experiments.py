"""Letting mice loose in a maze. A mouse finds the route, so each experiment is a reveal."""

from dataclasses import dataclass

from accounts.visitors import Visitor
from i18n.messages import phrase
from leaderboard.history import finished_runs
from leaderboard.replays import has_clean_finish
from mazes.engine.graph import AnyMaze
from mazes.engine.mice import MICE, STEP_LIMIT, Mouse
from mazes.engine.stats import stats_of
from mazes.engine.trials import DEFAULT_TRIALS, Trials, run_trials
from puzzles import reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import NotFoundError
from puzzles.ids import new_seed
from puzzles.models import Reveal


@dataclass(frozen=True)
class Experiment:
    seed: str
    shortest_path: int
    #: The steps of the visitor's latest finish of this maze.
    my_steps: int | None
    mice: list[Trials]
    step_limit: int = STEP_LIMIT


@dataclass(frozen=True)
class Outing:
    """One trial of one mouse."""

    mouse: Mouse
    seed: str
    trial: int
    #: Cells as the maze's view names them.
    path: list[list[int] | int]
    arrived: bool

    @property
    def steps(self) -> int:
        return len(self.path) - 1


def compare_mice(
    visitor: Visitor, puzzle: Puzzle, seed: str = "", trials: int = DEFAULT_TRIALS
) -> Experiment:
    reveals.reveal(visitor, puzzle, Reveal.Way.SOLVER)
    return _experiment(visitor, puzzle, seed or new_seed(), trials)


def compare_mice_again(visitor: Visitor | None, puzzle: Puzzle, seed: str) -> Experiment | None:
    """That seed's trials, for a visitor on whose record the route already is. Writes nothing."""
    if visitor is None or not reveals.first_reveal(visitor, puzzle):
        return None
    return _experiment(visitor, puzzle, seed, DEFAULT_TRIALS)


def watch_mouse(
    visitor: Visitor, puzzle: Puzzle, name: str, seed: str = "", trial: int = 1
) -> Outing:
    if name not in MICE:
        raise NotFoundError(phrase("There is no such mouse. The mice are: %(mice)s.", mice=[*MICE]))
    reveals.reveal(visitor, puzzle, Reveal.Way.SOLVER)
    maze, seed = puzzle.content, seed or new_seed()
    path = slow_work.run(MICE[name].run, maze, seed, trial)
    points = [maze.point(cell) for cell in range(len(maze))]
    return Outing(MICE[name], seed, trial, [points[cell] for cell in path], path[-1] == maze.exit)


def would_cost_ranking(visitor: Visitor | None, puzzle: Puzzle) -> bool:
    """A reveal costs nothing once the visitor has found the route unaided."""
    return puzzle.stored is None or not has_clean_finish(visitor, puzzle.stored)


def _experiment(visitor: Visitor, puzzle: Puzzle, seed: str, trials: int) -> Experiment:
    maze = puzzle.content
    results = slow_work.run(_run_every_mouse, maze, seed, trials)
    return Experiment(seed, stats_of(maze).shortest_path, _own_steps(visitor, puzzle), results)


def _run_every_mouse(maze: AnyMaze, seed: str, trials: int) -> list[Trials]:
    return [run_trials(maze, mouse, seed, trials) for mouse in MICE.values()]


def _own_steps(visitor: Visitor, puzzle: Puzzle) -> int | None:
    run = finished_runs(visitor).filter(puzzle__code=puzzle.code).first()
    return int(run.measures["steps"]) if run else None
