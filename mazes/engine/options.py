"""What can be chosen about a maze."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from i18n.messages import phrase, phrase_in_context
from mazes.engine.algorithms import ALGORITHMS
from mazes.engine.codes import MOST_SIDE as MOST_PLAIN_SIDE
from mazes.engine.codes import MazeCode
from mazes.engine.ends import CENTRE, CORNERS, FARTHEST
from mazes.engine.graph_codes import OUTLINE_KEY, RECTANGLE, SQUARE, GraphCode
from mazes.engine.graph_generation import ALL_LOOPS
from mazes.engine.grids import GRIDS
from mazes.engine.grids.base import UNIT
from mazes.engine.looks import picture_side
from mazes.engine.maze import CHEESE
from mazes.engine.shaping import (
    LEAST_DEPTH,
    LEAST_SIDE,
    MOST_SIDE,
    USUAL_SIDE,
    size_for,
    size_in_proportion,
)
from mazes.engine.silhouettes import SILHOUETTES
from puzzles.engine.errors import OptionError
from puzzles.engine.options import (
    Choice,
    ChoiceOption,
    FlagOption,
    NumberOption,
    Options,
    Preset,
    TextOption,
    read_options,
)


class Level(NamedTuple):
    label: str
    #: Cells each way, for a rectangle and for a shape, which leaves some of them out.
    side: int
    shaped_side: int
    #: The fewest cells from top to bottom, for a long word or a wide picture.
    depth: int


LEVELS = {
    "easy": Level(phrase_in_context("maze level", "Easy"), 10, 18, 14),
    "medium": Level(phrase_in_context("maze level", "Medium"), 18, 26, 18),
    "hard": Level(phrase_in_context("maze level", "Hard"), 30, 40, 24),
}

#: The longest sides of an easy, a medium and a hard maze, and how much of a side a shape keeps.
_LEVEL_SIDES, _SIDE_IN_A_SHAPE = (15.5, 24.5, 40.5), 0.75

#: A stored outline's key, and then its proportions, from which a size is worked out.
_OUTLINE = re.compile(rf"({OUTLINE_KEY})(?::([1-9][0-9]{{0,3}})x([1-9][0-9]{{0,3}}))?")
_SIZE: dict[str, Any] = {"default": 15, "least": LEAST_SIDE, "most": MOST_SIDE, "ramps": True}

OPTIONS = (
    NumberOption(name="width", label=phrase("Width"), **_SIZE),
    NumberOption(name="height", label=phrase("Height"), **_SIZE),
    ChoiceOption(
        name="algorithm",
        label=phrase("Algorithm"),
        default="backtracker",
        choices=tuple(Choice(each.name, each.label, each.character) for each in ALGORITHMS),
        mixes=True,
    ),
    NumberOption(
        name="start_row",
        label=phrase("Start row"),
        help=phrase("Cheese mazes only. The top row is 0; leave it empty for a random row."),
        least=0,
        most=MOST_PLAIN_SIDE - 1,
    ),
    ChoiceOption(
        name="grid",
        label=phrase_in_context("maze option", "Grid"),
        default=SQUARE,
        choices=tuple(Choice(name, grid.label) for name, grid in GRIDS.items()),
        mixes=True,
    ),
    ChoiceOption(
        name="shape",
        label=phrase("Shape"),
        default=RECTANGLE,
        choices=(
            Choice(RECTANGLE, phrase("Rectangle")),
            *(Choice(name, each.label) for name, each in SILHOUETTES.items()),
        ),
        mixes=True,
    ),
    ChoiceOption(
        name="level",
        label=phrase("Level"),
        help=phrase("Sets the size, where width and height are left empty."),
        choices=tuple(Choice(name, level.label) for name, level in LEVELS.items()),
        ramps=True,
    ),
    NumberOption(
        name="loops",
        label=phrase("Loops"),
        help=phrase("How many dead ends in every hundred are opened up."),
        default=0,
        least=0,
        most=ALL_LOOPS,
    ),
    FlagOption(
        name="bridges",
        label=phrase("Bridges"),
        help=phrase("Passages cross over and under each other."),
        default=False,
    ),
    ChoiceOption(
        name="ends",
        label=phrase("Start and goal"),
        choices=(
            Choice(CORNERS, phrase("In opposite corners")),
            Choice(FARTHEST, phrase("As far apart as can be")),
            Choice(CENTRE, phrase("Goal in the centre")),
        ),
    ),
    TextOption(name="outline", label=phrase("Your own shape"), max_length=22),
)

PRESETS = (
    Preset("first", phrase("First mazes"), {"width": 8, "height": 8}),
    Preset("small-children", phrase("Small children"), {"width": 15, "height": 15}),
    Preset("older-children", phrase("Older children"), {"width": 22, "height": 22}),
    Preset("adults", phrase("Adults"), {"width": 30, "height": 30}),
    Preset("experts", phrase("Patient adults"), {"width": 45, "height": 60}),
)


def read_maze_options(given: Mapping[str, object]) -> dict[str, Any]:
    options = read_options(OPTIONS, given)
    if options["outline"] and not _OUTLINE.fullmatch(options["outline"]):
        raise OptionError("outline", phrase("That is not the key of a stored shape."))
    width, height = (options[name] if given.get(name) else None for name in ("width", "height"))
    options["width"], options["height"] = _size(options, width, height)
    _graph_code(options, "").check()
    if options["algorithm"] != CHEESE:
        # Not refused, because a form or a mixed batch sends it with every algorithm.
        options["start_row"] = None
    elif (options["start_row"] or 0) >= options["height"]:
        problem = phrase(
            "Start row must be from 0 to %(last)s at this height.", last=options["height"] - 1
        )
        raise OptionError("start_row", problem)
    return options


def _size(options: Options, width: int | None, height: int | None) -> tuple[int, int]:
    """Whichever is not given follows from the shape and the level."""
    grid, level = options["grid"], LEVELS.get(options["level"])
    if not GRIDS[grid].has_height:
        width = width or (level.side + 1 if level else options["width"])
        return width, width
    shaped_side = level.shaped_side if level else USUAL_SIDE
    if found := _OUTLINE.fullmatch(options["outline"] or ""):
        proportions = int(found[2] or 1), int(found[3] or 1)
        depth = level.depth if level else LEAST_DEPTH
        return size_in_proportion(grid, proportions, width, height, shaped_side, depth)
    if options["shape"] != RECTANGLE:
        return size_for(grid, SILHOUETTES[options["shape"]].outline, width, height, shaped_side)
    if level:
        return size_in_proportion(grid, (1, 1), width, height, level.side)
    return options["width"], options["height"]


def for_one_grid(given: Options, mixed: Sequence[object]) -> Options:
    """Where grids take turns, shapes and bridges go to those that can have them, if any can."""
    if not mixed:
        return given
    grid, grids = GRIDS[given["grid"]], [GRIDS[str(name)] for name in mixed]
    dropped = [] if grid.takes_outlines else ["shape", "outline"]
    if not grid.takes_bridges and any(each.takes_bridges for each in grids):
        dropped.append("bridges")
    return {**given, **dict.fromkeys(dropped)}


def stretched(given: Options, proportion: float, *, has_pictures: bool) -> Options:
    """A rectangle with more rows or columns. If only its width is given, the height follows."""
    options = read_maze_options(given)
    grid = GRIDS[options["grid"]]
    if options["shape"] != RECTANGLE or options["outline"] or not grid.has_height:
        return given
    column, row = (pitch / UNIT for pitch in grid.pitch)
    width, height, is_cheese = options["width"], options["height"], options["algorithm"] == CHEESE
    across = down = 0.0
    if has_pictures:
        # They stand outside the doors, which are at the top and the bottom of plain squares.
        side = picture_side((width * column, width * column * proportion))
        across, down = side - 1, 2 * side + 0.5
        if is_cheese:
            across, down = down, across
        elif options["grid"] != SQUARE:
            across = down = (across + down) / 2
    rows = round(((width * column + across) * proportion - down) / row)
    if rows >= height or (given.get("width") and not given.get("height")):
        height = max(rows, LEAST_SIDE, (options["start_row"] or 0) + 1)
    else:
        width = max(width, round(((height * row + down) / proportion - across) / column))
    most = MOST_PLAIN_SIDE if is_cheese else MOST_SIDE
    return {**given, "width": min(width, most), "height": min(height, most)}


def level_on_paper(code: MazeCode | GraphCode) -> int:
    """From 1 to 4. A rectangle's goes by its shorter side, which stretching does not change."""
    side = float(min(code.width, code.height))
    if isinstance(code, GraphCode) and GRIDS[code.grid].has_height:
        column, row = GRIDS[code.grid].pitch
        across, down = code.width * column / UNIT, code.height * row / UNIT
        is_shaped = code.shape != RECTANGLE or code.outline
        side = math.sqrt(across * down) * _SIDE_IN_A_SHAPE if is_shaped else min(across, down)
    return 1 + sum(side > most for most in _LEVEL_SIDES)


def example_code(like: MazeCode | GraphCode | None) -> MazeCode | GraphCode:
    """A small maze, with the grid and the shape of another if one is given."""
    if like is None:
        return MazeCode("backtracker", 7, 7, "example4")
    options = options_in(like)
    alike = {name: options.get(name) for name in ("grid", "shape", "bridges", "ends")}
    level = "medium" if level_on_paper(like) > 1 else "easy"
    algorithm = CHEESE if like.algorithm == CHEESE else None
    checked = read_maze_options({**alike, "level": level, "algorithm": algorithm})
    return code_for(checked, f"e{like.seed[:8]}")


def code_for(options: Options, seed: str) -> MazeCode | GraphCode:
    """Of the first form wherever that can name the maze."""
    code = _graph_code(options, seed)
    if code.is_plain:
        return MazeCode(code.algorithm, code.width, code.height, seed, options.get("start_row"))
    return code


def _graph_code(options: Options, seed: str) -> GraphCode:
    outline = (options.get("outline") or "").partition(":")[0] or None
    return GraphCode(
        options.get("grid", SQUARE),
        options["width"],
        options["height"],
        options["algorithm"],
        seed,
        RECTANGLE if outline else options.get("shape", RECTANGLE),
        outline,
        options.get("loops", 0),
        options.get("bridges", False),
        options.get("ends"),
    )


def options_in(code: MazeCode | GraphCode) -> dict[str, Any]:
    """Of the options that only `maze2` codes have, those that say something."""
    options = {"width": code.width, "height": code.height, "algorithm": code.algorithm}
    if isinstance(code, MazeCode):
        return {**options, "start_row": code.start_row}
    if not GRIDS[code.grid].has_height:
        del options["height"]
    extras = {
        "grid": code.grid,
        "shape": code.shape != RECTANGLE and code.shape,
        "outline": code.outline and f"{code.outline}:{_proportions(code)}",
        "loops": code.loops,
        "bridges": code.bridges,
        "ends": code.ends,
    }
    return options | {name: value for name, value in extras.items() if value}


def size_labels(code: MazeCode | GraphCode) -> tuple[str, ...]:
    if isinstance(code, MazeCode):
        return (f"{code.width}×{code.height}",)
    if code.outline:
        return ()
    grid = GRIDS[code.grid]
    labels = [f"{code.width}×{code.height if grid.has_height else code.width}"]
    if code.grid != SQUARE:
        labels.append(grid.label)
    if code.shape != RECTANGLE:
        labels.append(SILHOUETTES[code.shape].label)
    return tuple(labels)


def level_of(code: GraphCode) -> Level | None:
    """The level that gives this size, if any does."""
    options = {"grid": code.grid, "shape": code.shape, "outline": None}
    size = code.width, code.height if GRIDS[code.grid].has_height else code.width
    return next(
        (LEVELS[name] for name in LEVELS if _size({**options, "level": name}, None, None) == size),
        None,
    )


def _proportions(code: GraphCode) -> str:
    column, row = GRIDS[code.grid].pitch
    return f"{code.width * column // 100}x{code.height * row // 100}"
