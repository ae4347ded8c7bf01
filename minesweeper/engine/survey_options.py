"""What a survey may be asked for."""

from collections.abc import Mapping
from dataclasses import replace

from i18n.messages import counted_phrase, phrase, phrase_in_context
from minesweeper.engine.grid import Topology, grid_of
from minesweeper.engine.options import MAX_SIDE, TOPOLOGY, usual_mines
from minesweeper.engine.surveys import Chart, Survey
from puzzles.engine.errors import OptionError
from puzzles.engine.options import NumberOption, Option, read_options
from puzzles.engine.seeds import read_seed

MAX_SAMPLES = 100_000
#: Enough for the highest 3BV of the largest board, over the usual number of samples.
MAX_WORK = 1_500_000_000
_FIRST_SEED = "example"

_SIZE = (
    NumberOption(name="rows", label=phrase("Rows"), default=9, least=1, most=MAX_SIDE),
    NumberOption(name="columns", label=phrase("Columns"), default=9, least=1, most=MAX_SIDE),
)
_MINES = NumberOption(name="mines", label=phrase("Mines"), least=0, most=MAX_SIDE * MAX_SIDE)
_SAMPLES = NumberOption(
    name="samples",
    label=phrase_in_context("game board", "Boards"),
    default=500,
    least=1,
    most=MAX_SAMPLES,
)

SURVEY_OPTIONS: dict[Chart, tuple[Option, ...]] = {
    Chart.HISTOGRAM: (*_SIZE, replace(_MINES, help=phrase("Or leave empty.")), _SAMPLES, TOPOLOGY),
    Chart.HIGHEST: (
        *_SIZE,
        replace(_MINES, label=phrase("Most mines"), help=phrase("Empty: a full board.")),
        replace(_SAMPLES, default=100, help=phrase("For each number of mines.")),
        TOPOLOGY,
    ),
}


def read_survey(chart: Chart, given: Mapping[str, object]) -> Survey:
    options = read_options(SURVEY_OPTIONS[chart], given)
    grid = grid_of(options["columns"], options["rows"], Topology(options["topology"]))
    mines = options["mines"]
    if mines is None:
        mines = grid.area if chart is Chart.HIGHEST else usual_mines(grid.width, grid.height)
    if mines > grid.area:
        raise OptionError(
            "mines",
            counted_phrase(
                "A board of this size has room for %(count)s mine.",
                "A board of this size has room for %(count)s mines.",
                grid.area,
            ),
        )
    seed = read_seed(str(given.get("seed") or _FIRST_SEED))
    survey = Survey(chart, grid, mines, options["samples"], seed)
    if survey.work > MAX_WORK:
        most = MAX_WORK // survey.work_per_sample
        raise OptionError(
            "samples",
            counted_phrase(
                "At this size, the most is %(count)s board.",
                "At this size, the most is %(count)s boards.",
                most,
            ),
        )
    return survey


def survey_fields(survey: Survey) -> dict[str, object]:
    """What `read_survey` needs to give this survey again."""
    grid = survey.grid
    size = {"rows": grid.height, "columns": grid.width, "topology": grid.topology.value}
    return {**size, "mines": survey.mines, "samples": survey.samples, "seed": survey.seed}
