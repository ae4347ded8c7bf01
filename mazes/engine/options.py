"""What can be chosen about a maze."""

from collections.abc import Mapping
from typing import Any

from mazes.engine.algorithms import ALGORITHMS
from mazes.engine.codes import LEAST_SIDE, MOST_SIDE
from mazes.engine.maze import CHEESE
from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, NumberOption, Preset, read_options

OPTIONS = (
    NumberOption(
        name="width", label="Width", default=15, least=LEAST_SIDE, most=MOST_SIDE, ramps=True
    ),
    NumberOption(
        name="height", label="Height", default=15, least=LEAST_SIDE, most=MOST_SIDE, ramps=True
    ),
    ChoiceOption(
        name="algorithm",
        label="Algorithm",
        default="backtracker",
        choices=tuple(Choice(each.name, each.label, each.character) for each in ALGORITHMS),
        mixes=True,
    ),
    NumberOption(
        name="start_row",
        label="Start row",
        help="Cheese mazes only. The top row is 0; leave it empty for a random row.",
        least=0,
        most=MOST_SIDE - 1,
    ),
)

PRESETS = (
    Preset("first", "First mazes", {"width": 8, "height": 8}),
    Preset("small-children", "Small children", {"width": 15, "height": 15}),
    Preset("older-children", "Older children", {"width": 22, "height": 22}),
    Preset("adults", "Adults", {"width": 30, "height": 30}),
    Preset("experts", "Patient adults", {"width": 45, "height": 60}),
)


def read_maze_options(given: Mapping[str, object]) -> dict[str, Any]:
    options = read_options(OPTIONS, given)
    if options["algorithm"] != CHEESE:
        # Not refused, because a form or a mixed batch sends it with every algorithm.
        options["start_row"] = None
    elif (options["start_row"] or 0) >= options["height"]:
        last = options["height"] - 1
        raise OptionError("start_row", f"Start row must be from 0 to {last} at this height.")
    return options
