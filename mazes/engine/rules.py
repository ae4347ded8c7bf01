"""The part of the Kind contract that mazes meet alike in daylight and in fog."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from math import isqrt
from typing import Any, TypeVar

from i18n.messages import phrase
from mazes.engine.codes import MazeCode
from mazes.engine.drawing import centre
from mazes.engine.generation import generate
from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.graph_codes import OUTLINE_KEY, parse_any_code
from mazes.engine.graph_generation import generate_graph
from mazes.engine.graph_views import clear_view, dump_graph, load_graph
from mazes.engine.grids import GRIDS
from mazes.engine.looks import NO_PICTURES
from mazes.engine.maze import Maze, cells_from_rows
from mazes.engine.options import (
    LEVELS,
    OPTIONS,
    PRESETS,
    code_for,
    example_code,
    for_one_grid,
    level_of,
    level_on_paper,
    options_in,
    read_maze_options,
    size_labels,
    stretched,
)
from mazes.engine.outlines import Outline
from mazes.engine.stats import stats_of
from mazes.engine.walking import TRACED, Walk, make_move, moves_along
from puzzles.engine.errors import CodeError
from puzzles.engine.kind import Fact, Json, Kind, Measure, Outcome
from puzzles.engine.options import Options, Preset
from puzzles.engine.shapes import Point

MS_PER_CELL = 10
LEAST_MS_PER_INPUT = 40
#: A burst of this many inputs, as from rolled fingers, may take no time at all.
FREE_INPUTS = 5
NO_OUTLINE = phrase(
    "This maze fills someone's own shape, so its code works only on the site where it was made."
)

#: What a cell costs in memory, with its links and its distance from the exit.
_BYTES_PER_CELL = 120
#: An order of the largest mazes holds a fifth as many, which keeps its file to some 300 MB.
_CELLS_IN_BULK = 8000

WalkT = TypeVar("WalkT", bound=Walk)


class MazeRules(Kind[AnyMaze, WalkT]):
    name = "maze"
    label = phrase("Maze")
    plural = phrase("Mazes")
    code_word = ""
    has_spots = True
    source_reveals = False
    source_tag = "maze"
    options = OPTIONS
    presets = PRESETS
    stretches = "height"
    measures = (
        Measure("steps", phrase("Moves")),
        Measure("shortest_path", phrase("Shortest path")),
    )
    own_picture_codes = f"-own{OUTLINE_KEY}-"
    daily = {"algorithm": "kruskal", "width": 25, "height": 25, "start_row": None}
    leagues = tuple(
        Preset(name, level.label, {"width": level.side, "height": level.side})
        for name, level in LEVELS.items()
    )

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        return read_maze_options(given)

    def in_turn(self, given: Options, mixes: Mapping[str, Sequence[object]]) -> Options:
        return for_one_grid(given, mixes.get("grid", ()))

    def stretched(self, given: Options, proportion: float, looks: Options) -> Options:
        has_pictures = looks.get("pictures", NO_PICTURES) != NO_PICTURES
        return stretched(given, proportion, has_pictures=has_pictures)

    def bulk(self, options: Options) -> float:
        width: int = options["width"]
        height: int = options.get("height", width)
        return max(1, width * height / _CELLS_IN_BULK)

    def make_code(self, options: Options, seed: str) -> str:
        return str(code_for(options, seed))

    def read_code(self, text: str) -> str:
        return str(parse_any_code(text))

    def options_of(self, code: str) -> dict[str, Any]:
        return options_in(parse_any_code(code))

    def size_of(self, code: str) -> tuple[str, ...]:
        return size_labels(parse_any_code(code))

    def size_class(self, code: str) -> tuple[str, ...]:
        parts = parse_any_code(code)
        # Featured mazes change shape daily, so by size each would be alone in its group.
        level = None if isinstance(parts, MazeCode) or parts.outline else level_of(parts)
        return (level.label,) if level else size_labels(parts)

    def source_key(self, code: str) -> str | None:
        parts = parse_any_code(code)
        return None if isinstance(parts, MazeCode) else parts.outline

    def generate(self, code: str, source: Json | None = None) -> AnyMaze:
        parts = parse_any_code(code)
        if isinstance(parts, MazeCode):
            return generate(parts)
        if not parts.outline:
            return generate_graph(parts)
        if source is None:
            raise CodeError(NO_OUTLINE)
        return generate_graph(parts, Outline.load(source))

    def weight(self, puzzle: AnyMaze) -> int:
        return _BYTES_PER_CELL * max(len(puzzle), 1000)

    def dump(self, puzzle: AnyMaze) -> Json:
        if isinstance(puzzle, GraphMaze):
            return dump_graph(puzzle)
        return {
            "algorithm": puzzle.algorithm,
            "width": puzzle.width,
            "height": puzzle.height,
            "entrance": puzzle.point(puzzle.entrance),
            "exit": puzzle.point(puzzle.exit),
            "passages": list(puzzle.rows),
        }

    def load(self, data: Json) -> AnyMaze:
        if "grid" in data:
            return load_graph(data)
        width = data["width"]
        entrance, exit_ = (y * width + x for x, y in (data["entrance"], data["exit"]))
        cells = cells_from_rows(data["passages"])
        return Maze(data["algorithm"], width, data["height"], entrance, exit_, cells)

    def answer(self, puzzle: AnyMaze) -> str:
        if isinstance(puzzle, GraphMaze):
            walls = f"{puzzle.layout.grid} {puzzle.openings.hex()} {[*map(tuple, puzzle.bridges)]}"
            return f"{puzzle.entrance} {puzzle.exit} {walls}"
        return f"{puzzle.entrance} {puzzle.exit} {' '.join(puzzle.rows)}"

    def apply(self, puzzle: AnyMaze, state: WalkT, move: str) -> int:
        left = state.position
        cells = make_move(puzzle, state, move)
        if move.endswith(TRACED):
            # A finger sends many steps at once, so the dot waits where a key would be needed.
            if not puzzle.is_corridor(left):
                return LEAST_MS_PER_INPUT
            state.glides += 1
        return MS_PER_CELL * cells

    def outcome(self, puzzle: AnyMaze, state: WalkT) -> Outcome:
        return Outcome.WON if state.position == puzzle.exit else Outcome.PLAYING

    def view(self, puzzle: AnyMaze, state: WalkT) -> Json:
        shown = clear_view(puzzle) if isinstance(puzzle, GraphMaze) else self.dump(puzzle)
        return {**shown, "position": puzzle.point(state.position)}

    def progress(self, puzzle: AnyMaze, state: WalkT) -> float:
        return max(0.0, 1 - puzzle.distances[state.position] / puzzle.distances[puzzle.entrance])

    def spot(self, puzzle: AnyMaze, state: WalkT) -> Point:
        if isinstance(puzzle, GraphMaze):
            x, y = puzzle.layout.mesh.centres[puzzle.ground(state.position)]
            return round(x, 2), round(y, 2)
        return centre(puzzle, state.position)

    def least_ms(self, puzzle: AnyMaze, inputs: int) -> int:
        return LEAST_MS_PER_INPUT * max(0, inputs - FREE_INPUTS)

    def timed_inputs(self, state: WalkT, inputs: int) -> int:
        return inputs - state.glides

    def measure(self, puzzle: AnyMaze, state: WalkT, time_ms: int) -> dict[str, float]:
        return {"steps": state.steps, "shortest_path": stats_of(puzzle).shortest_path}

    def solution(self, puzzle: AnyMaze, state: WalkT) -> list[Any]:
        return [puzzle.point(cell) for cell in puzzle.route_from(state.position)]

    def winning_moves(self, puzzle: AnyMaze) -> list[str]:
        return moves_along(puzzle, puzzle.route)

    def is_contest(self, puzzle: AnyMaze) -> bool:
        return stats_of(puzzle).forks >= _forks_for_a_contest(puzzle)

    def public_fields(self, code: str, puzzle: AnyMaze) -> Json:
        return {"stats": asdict(stats_of(puzzle))}

    def facts(self, puzzle: AnyMaze) -> list[Fact]:
        stats = stats_of(puzzle)
        return [
            _size_of(puzzle),
            Fact(phrase("Shortest path"), str(stats.shortest_path)),
            Fact(phrase("Dead ends"), str(stats.dead_ends)),
            Fact(phrase("Difficulty"), str(stats.difficulty), name="difficulty"),
        ]

    def difficulty(self, puzzle: AnyMaze) -> int:
        return stats_of(puzzle).difficulty

    def level(self, code: str, puzzle: AnyMaze) -> int:
        return level_on_paper(parse_any_code(code))

    def example(self, language: str, like: str = "") -> AnyMaze:
        return self.generate(str(example_code(parse_any_code(like) if like else None)))


def _size_of(maze: AnyMaze) -> Fact:
    if isinstance(maze, Maze):
        return Fact(phrase("Size"), f"{maze.width}×{maze.height}")
    if maze.layout.chosen or not GRIDS[maze.layout.grid].has_height:
        return Fact(phrase("Cells"), str(len(maze.openings)))
    return Fact(phrase("Size"), f"{maze.layout.width}×{maze.layout.height}")


def _forks_for_a_contest(maze: AnyMaze) -> int:
    """More for a larger maze, yet few enough that some seeds give them at every size."""
    if isinstance(maze, GraphMaze):
        return max(2, isqrt(len(maze)) // 5)
    if maze.has_solid_walls:
        # The route only has to cross the maze, and half of the cells are wall.
        return 1 + maze.width // 8
    return max(2, (maze.width + maze.height) // 7)
