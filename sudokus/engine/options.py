"""What can be asked for, and which requests go together."""

from collections.abc import Mapping

from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, NumberOption, read_options
from sudokus.engine.generator import LEAST_REMOVED, MOST_REMOVED, MOST_REMOVED_SYMMETRIC, Recipe

DEFAULT_LEVEL = "easy"

LEVEL = ChoiceOption(
    name="level",
    label="Level",
    help="The hardest technique needed. With no level or share, easy.",
    ramps=True,
    mixes=True,
    choices=(
        Choice("easy", "Easy", "singles only"),
        Choice("medium", "Medium", "locked candidates and pairs"),
        Choice("hard", "Hard", "triples, fish and wings"),
        Choice("expert", "Expert", "chains"),
    ),
)
REMOVED = NumberOption(
    name="removed",
    label="Share removed (%)",
    help=f"Instead of a level: empty from {LEAST_REMOVED}% to {MOST_REMOVED}% of the cells.",
    least=LEAST_REMOVED,
    most=MOST_REMOVED,
    ramps=True,
)
METHOD = ChoiceOption(
    name="method",
    label="Method",
    default="random",
    choices=(
        Choice("random", "Random grid"),
        Choice("permutation", "Hand method", "swaps of one grid"),
    ),
)
SYMMETRY = ChoiceOption(
    name="symmetry",
    label="Symmetry",
    help=f"At any level, or with up to {MOST_REMOVED_SYMMETRIC}% removed.",
    default="none",
    choices=(
        Choice("none", "None"),
        Choice("rotational", "Half turn"),
        Choice("mirror", "Left to right"),
        Choice("diagonal", "Diagonal"),
    ),
)
OPTIONS = (LEVEL, REMOVED, METHOD, SYMMETRY)


def read_recipe(given: Mapping[str, object]) -> Recipe:
    options = read_options(OPTIONS, given)
    if options["removed"] is None:
        options["level"] = options["level"] or DEFAULT_LEVEL
    elif options["level"] is not None:
        raise OptionError("removed", "Choose a level or a share to remove, not both.")
    elif options["symmetry"] != "none" and options["removed"] > MOST_REMOVED_SYMMETRIC:
        problem = f"With symmetry, at most {MOST_REMOVED_SYMMETRIC}% can be removed."
        raise OptionError("symmetry", f"{problem} Remove fewer digits, or choose no symmetry.")
    return Recipe(**options)
