"""What can be asked for, and which requests go together."""

from collections.abc import Mapping

from i18n.messages import phrase, phrase_in_context, sentences
from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, NumberOption, read_options
from sudokus.engine.generator import LEAST_REMOVED, MOST_REMOVED, MOST_REMOVED_SYMMETRIC, Recipe

DEFAULT_LEVEL = "easy"

LEVEL = ChoiceOption(
    name="level",
    label=phrase("Level"),
    help=phrase("The hardest technique needed. With no level or share, easy."),
    ramps=True,
    mixes=True,
    choices=(
        Choice("easy", phrase("Easy"), phrase("singles only")),
        Choice("medium", phrase("Medium"), phrase("locked candidates and pairs")),
        Choice("hard", phrase("Hard"), phrase("triples, fish and wings")),
        Choice("expert", phrase("Expert"), phrase("chains")),
    ),
)
REMOVED = NumberOption(
    name="removed",
    label=phrase("Share removed (%)"),
    help=phrase(
        "Instead of a level: empty from %(least)s%% to %(most)s%% of the cells.",
        least=LEAST_REMOVED,
        most=MOST_REMOVED,
    ),
    least=LEAST_REMOVED,
    most=MOST_REMOVED,
    ramps=True,
)
METHOD = ChoiceOption(
    name="method",
    label=phrase("Method"),
    default="random",
    choices=(
        Choice("random", phrase("Random grid")),
        Choice("permutation", phrase("Hand method"), phrase("swaps of one grid")),
    ),
)
SYMMETRY = ChoiceOption(
    name="symmetry",
    label=phrase("Symmetry"),
    help=phrase("At any level, or with up to %(most)s%% removed.", most=MOST_REMOVED_SYMMETRIC),
    default="none",
    choices=(
        Choice("none", phrase_in_context("symmetry", "None")),
        Choice("rotational", phrase("Half turn")),
        Choice("mirror", phrase("Left to right")),
        Choice("diagonal", phrase("Diagonal")),
    ),
)
OPTIONS = (LEVEL, REMOVED, METHOD, SYMMETRY)


def read_recipe(given: Mapping[str, object]) -> Recipe:
    options = read_options(OPTIONS, given)
    if options["removed"] is None:
        options["level"] = options["level"] or DEFAULT_LEVEL
    elif options["level"] is not None:
        raise OptionError("removed", phrase("Choose a level or a share to remove, not both."))
    elif options["symmetry"] != "none" and options["removed"] > MOST_REMOVED_SYMMETRIC:
        problem = phrase(
            "With symmetry, at most %(most)s%% can be removed.", most=MOST_REMOVED_SYMMETRIC
        )
        raise OptionError(
            "symmetry", sentences([problem, phrase("Remove fewer digits, or choose no symmetry.")])
        )
    return Recipe(**options)
