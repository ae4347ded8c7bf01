"""The part of the Kind contract that mazes meet alike in daylight and in fog."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, TypeVar

from mazes.engine.codes import MazeCode, parse_code
from mazes.engine.generation import generate
from mazes.engine.maze import Maze, cells_from_rows
from mazes.engine.options import OPTIONS, PRESETS, read_maze_options
from mazes.engine.stats import stats_of
from mazes.engine.walking import Walk, make_move, moves_along
from puzzles.engine.kind import Fact, Json, Kind, Measure, Outcome
from puzzles.engine.options import Options

MS_PER_CELL = 10
LEAST_MS_PER_INPUT = 40
#: A burst of this many inputs, as from rolled fingers, may take no time at all.
FREE_INPUTS = 5

WalkT = TypeVar("WalkT", bound=Walk)


class MazeRules(Kind[Maze, WalkT]):
    name = "maze"
    label = "Maze"
    plural = "Mazes"
    code_word = ""
    options = OPTIONS
    presets = PRESETS
    measures = (Measure("steps", "Moves"), Measure("shortest_path", "Shortest path"))
    daily = {"algorithm": "kruskal", "width": 25, "height": 25, "start_row": None}

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        return read_maze_options(given)

    def make_code(self, options: Options, seed: str) -> str:
        size = options["width"], options["height"]
        return str(MazeCode(options["algorithm"], *size, seed, options.get("start_row")))

    def read_code(self, text: str) -> str:
        return str(parse_code(text))

    def options_of(self, code: str) -> dict[str, Any]:
        parts = parse_code(code)
        return {option.name: getattr(parts, option.name) for option in OPTIONS}

    def generate(self, code: str, source: Json | None = None) -> Maze:
        return generate(parse_code(code))

    def dump(self, puzzle: Maze) -> Json:
        return {
            "algorithm": puzzle.algorithm,
            "width": puzzle.width,
            "height": puzzle.height,
            "entrance": puzzle.point(puzzle.entrance),
            "exit": puzzle.point(puzzle.exit),
            "passages": list(puzzle.rows),
        }

    def load(self, data: Json) -> Maze:
        width = data["width"]
        entrance, exit_ = (y * width + x for x, y in (data["entrance"], data["exit"]))
        cells = cells_from_rows(data["passages"])
        return Maze(data["algorithm"], width, data["height"], entrance, exit_, cells)

    def answer(self, puzzle: Maze) -> str:
        return f"{puzzle.entrance} {puzzle.exit} {' '.join(puzzle.rows)}"

    def apply(self, puzzle: Maze, state: WalkT, move: str) -> int:
        return MS_PER_CELL * make_move(puzzle, state, move)

    def outcome(self, puzzle: Maze, state: WalkT) -> Outcome:
        return Outcome.WON if state.position == puzzle.exit else Outcome.PLAYING

    def view(self, puzzle: Maze, state: WalkT) -> Json:
        return {**self.dump(puzzle), "position": puzzle.point(state.position)}

    def progress(self, puzzle: Maze, state: WalkT) -> float:
        return max(0.0, 1 - puzzle.distances[state.position] / puzzle.distances[puzzle.entrance])

    def least_ms(self, puzzle: Maze, inputs: int) -> int:
        return LEAST_MS_PER_INPUT * max(0, inputs - FREE_INPUTS)

    def measure(self, puzzle: Maze, state: WalkT, time_ms: int) -> dict[str, float]:
        return {"steps": state.steps, "shortest_path": stats_of(puzzle).shortest_path}

    def solution(self, puzzle: Maze, state: WalkT) -> list[list[int]]:
        return [puzzle.point(cell) for cell in puzzle.route_from(state.position)]

    def winning_moves(self, puzzle: Maze) -> list[str]:
        return moves_along(puzzle, puzzle.route)

    def is_contest(self, puzzle: Maze) -> bool:
        return stats_of(puzzle).forks >= _forks_for_a_contest(puzzle)

    def public_fields(self, code: str, puzzle: Maze) -> Json:
        return {"stats": asdict(stats_of(puzzle))}

    def facts(self, puzzle: Maze) -> list[Fact]:
        stats = stats_of(puzzle)
        return [
            Fact("Size", f"{puzzle.width}×{puzzle.height}"),
            Fact("Shortest path", str(stats.shortest_path)),
            Fact("Dead ends", str(stats.dead_ends)),
            Fact("Difficulty", str(stats.difficulty)),
        ]

    def difficulty(self, puzzle: Maze) -> int:
        return stats_of(puzzle).difficulty


def _forks_for_a_contest(maze: Maze) -> int:
    """More for a larger maze, yet few enough that some seeds give them at every size."""
    if maze.has_solid_walls:
        # The route only has to cross the maze, and half of the cells are wall.
        return 1 + maze.width // 8
    return max(2, (maze.width + maze.height) // 7)
