"""What a game may be asked for, and the sizes that players know by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from i18n.messages import counted_phrase, phrase, phrase_in_context
from minesweeper.engine.grid import Topology
from puzzles.engine.errors import OptionError
from puzzles.engine.options import (
    Choice,
    ChoiceOption,
    FlagOption,
    NumberOption,
    Preset,
    read_options,
)

MIN_SIDE, MAX_SIDE = 2, 60
#: A side of more cells would have digits too small for a printer, on the smallest book's page.
_MOST_STRETCHED = 27
#: Intermediate's density, for sizes that have no usual number of mines.
_USUAL_MINES_PER_256 = 40
_LEVEL_LABELS = {
    "beginner": phrase("Beginner"),
    "intermediate": phrase("Intermediate"),
    "expert": phrase("Expert"),
}
_LEAGUE_LABELS = {
    Topology.STANDARD: phrase("%(level)s, standard"),
    Topology.CYLINDER: phrase("%(level)s, cylinder"),
    Topology.TORUS: phrase("%(level)s, torus"),
}


@dataclass(frozen=True)
class Level:
    """Boards under `least_bbbv` are too lucky to count in the level's league."""

    name: str
    width: int
    height: int
    mines: int
    least_bbbv: int

    @property
    def options(self) -> dict[str, Any]:
        return {"width": self.width, "height": self.height, "mines": self.mines}

    @property
    def preset(self) -> Preset:
        return Preset(self.name, _LEVEL_LABELS.get(self.name, self.name.title()), self.options)

    def league(self, topology: Topology) -> Preset:
        options = self.options | {"topology": topology.value, "no_guess": False}
        label = _LEAGUE_LABELS[topology].filled(level=self.preset.label)
        return Preset(f"{self.name}-{topology}", label, options)


LEVELS = (
    Level("beginner", 9, 9, 10, least_bbbv=2),
    Level("intermediate", 16, 16, 40, least_bbbv=30),
    Level("expert", 30, 16, 99, least_bbbv=100),
)

TOPOLOGY = ChoiceOption(
    name="topology",
    label=phrase("Topology"),
    default=Topology.STANDARD.value,
    mixes=True,
    choices=(
        Choice(
            Topology.STANDARD.value,
            phrase_in_context("topology", "Standard"),
            phrase("a flat board"),
        ),
        Choice(Topology.CYLINDER.value, phrase("Cylinder"), phrase("left and right wrap")),
        Choice(Topology.TORUS.value, phrase("Torus"), phrase("all edges wrap")),
    ),
)

TOPOLOGY_LABELS = {Topology(choice.value): choice.label for choice in TOPOLOGY.choices}

OPTIONS = (
    NumberOption(
        name="width", label=phrase("Width"), default=9, least=MIN_SIDE, most=MAX_SIDE, ramps=True
    ),
    NumberOption(
        name="height", label=phrase("Height"), default=9, least=MIN_SIDE, most=MAX_SIDE, ramps=True
    ),
    NumberOption(
        name="mines",
        label=phrase("Mines"),
        help=phrase("Or leave empty."),
        least=1,
        most=MAX_SIDE * MAX_SIDE - 1,
        ramps=True,
    ),
    TOPOLOGY,
    FlagOption(
        name="no_guess",
        label=phrase("No guessing"),
        help=phrase("Logic alone can clear the board."),
        default=False,
    ),
)


def read_game_options(given: Mapping[str, object]) -> dict[str, Any]:
    options = read_options(OPTIONS, given)
    width, height = options["width"], options["height"]
    options["mines"] = options["mines"] or usual_mines(width, height)
    if options["mines"] >= width * height:
        most = width * height - 1
        problem = counted_phrase(
            "A %(width)s×%(height)s board has room for %(count)s mine, as one cell must be safe.",
            "A %(width)s×%(height)s board has room for %(count)s mines, as one cell must be safe.",
            most,
            width=width,
            height=height,
        )
        raise OptionError("mines", problem)
    return options


def stretched(given: Mapping[str, object], proportion: float) -> dict[str, object]:
    """More rows or columns, as thick with mines. If only a width is given, the height follows."""
    options = read_game_options(given)
    width, height = options["width"], options["height"]
    rows, most = round(width * proportion), max(width, height, _MOST_STRETCHED)
    if rows >= height or (given.get("width") and not given.get("height")):
        height = min(most, max(MIN_SIDE, rows))
    else:
        width = min(most, max(width, round(height / proportion)))
    mines = options["mines"] * width * height // (options["width"] * options["height"])
    return {**given, "width": width, "height": height, "mines": max(1, mines)}


def usual_mines(width: int, height: int) -> int:
    named = (level.mines for level in LEVELS if (level.width, level.height) == (width, height))
    return next(named, max(1, width * height * _USUAL_MINES_PER_256 // 256))


def level_of(width: int, height: int, mines: int) -> Level | None:
    wanted = {"width": width, "height": height, "mines": mines}
    return next((level for level in LEVELS if level.options == wanted), None)
