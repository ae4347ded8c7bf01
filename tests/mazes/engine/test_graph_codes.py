import hashlib

import pytest
from hypothesis import given

from mazes.engine.generators.spanning import SPANNING
from mazes.engine.grids import GRIDS
from mazes.engine.silhouettes import SILHOUETTES
from mazes.engine.stats import stats_of
from puzzles.engine.errors import CodeError, OptionError
from tests.mazes.engine.graphs import code_of, graph_codes, made
from tests.mazes.engine.strategies import KIND


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"grid": "square", "shape": "rectangle", "loops": 0, "ends": "corners"}, "b15x15-a"),
        ({"level": "hard"}, "b30x30-a"),
        ({"width": 61}, "maze2-square61x15b-a"),
        ({"grid": "circle", "width": 9, "height": 30, "ends": "centre"}, "maze2-circle9b-a"),
        ({"grid": "triangle", "level": "easy"}, "maze2-triangle13x8b-a"),
        (
            {"shape": "heart", "width": 20, "height": 20, "loops": 5, "bridges": True},
            "maze2-square20x20b-heart-loops5-bridges-a",
        ),
        ({"outline": "abcdefghijkl:40x10", "height": 9}, "maze2-square36x9b-ownabcdefghijkl-a"),
    ],
)
def test_options_get_the_shortest_code_that_names_them(options, code):
    assert code_of(**options) == code


@given(graph_codes())
def test_a_code_keeps_its_options(code):
    assert KIND.read_code(code) == code
    assert code_of(code.rpartition("-")[2], **KIND.options_of(code)) == code


def test_what_goes_without_saying_is_left_out_of_a_code():
    assert KIND.read_code("maze2-hex09x9b-loops0-corners-a") == "maze2-hex9x9b-a"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("maze3-hex9x9b-a", "start with maze2"),
        ("maze2", "start with maze2"),
        ("maze2-star9x9b-a", "not a grid"),
        ("maze2-hex201x9b-a", "width must be a number from 4 to 200"),
        ("maze2-hex9b-a", "height .* is missing"),
        ("maze2-circle9x9b-a", "no height"),
        ("maze2-hex9x9b", "seed is missing"),
        ("maze2-hex9x9b-loops101-a", "“loops101” does not belong"),
        ("maze2-square9x9b-bridges-heart-a", "“heart” does not belong"),
        ("maze2-hex9x9b-bridges-a", "squares can have bridges"),
        ("maze2-square9x9b-a", "b9x9-a"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(CodeError, match=cause):
        KIND.read_code(code)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"grid": "circle", "shape": "heart"}, "grid"),
        ({"grid": "hex", "bridges": True}, "bridges"),
        ({"grid": "hex", "algorithm": "eller"}, "algorithm"),
        ({"algorithm": "cheese", "loops": 10}, "algorithm"),
        ({"outline": "no"}, "outline"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, field):
    with pytest.raises(OptionError) as refusal:
        KIND.read_options(options)
    assert refusal.value.field == field


@pytest.mark.parametrize("grid", GRIDS)
def test_each_level_is_harder_than_the_last(grid):
    easy, medium, hard = (
        sum(stats_of(made(seed, grid=grid, level=level, loops=1)).difficulty for seed in range(5))
        for level in ("easy", "medium", "hard")
    )
    assert easy * 1.5 < medium < hard / 1.5


# People print codes on paper. If a test below fails, mend the generator, never the test.

FROZEN_GRIDS = {
    "square": "511a91cbeacc",
    "hex": "79cb2a956b49",
    "triangle": "b816a0aa5a98",
    "circle": "d207f681420a",
}
FROZEN_SHAPES = {
    "heart": "90a870eb775d",
    "star": "ea67a824f28f",
    "moon": "eb9351956b4c",
    "diamond": "7fa362ed1063",
    "crown": "14139a42f518",
    "house": "f9719df7b163",
    "castle": "e3c6723650d6",
    "key": "11961d198cb7",
    "cat": "eb88b24ac4f9",
    "rabbit": "a8cfcd9fa0af",
    "bear": "01a2ee9b819c",
    "dog": "43f00f791ec7",
    "fish": "bf4da3b06500",
    "whale": "b385e4b3b42f",
    "butterfly": "cebc68d36819",
    "turtle": "0b574e1d73d2",
    "elephant": "3a0abbd0de52",
    "dinosaur": "2e73dea2a2ae",
    "duck": "566d31c5f6ee",
    "snail": "92cd55f9fc36",
    "car": "293c93198ee6",
    "train": "bfd7bfcb5aff",
    "rocket": "77fb073a88b0",
    "boat": "60e7c363627c",
    "aeroplane": "5aea85d855ba",
    "flower": "2f12375032f5",
    "sun": "be56733c49b4",
    "apple": "24b86528e458",
    "mushroom": "42504e8805ff",
    "umbrella": "fa2cf434afc0",
    "pumpkin": "25b7c7145f97",
    "fir": "6cfa94dfdf9b",
    "snowman": "05a87a3ecf25",
}


def fingerprint(mazes):
    answers = (f"{KIND.answer(maze)} {maze.layout.chosen.hex()} {maze.start}" for maze in mazes)
    return hashlib.sha256("\n".join(answers).encode()).hexdigest()[:12]


def of_grid(grid):
    extras = [{"ends": "farthest"}, {"ends": "centre"}, {"ends": "corners", "loops": 40}]
    extras += [
        {"loops": 100},
        *[{"bridges": True}, {"bridges": True, "loops": 60}] * (grid == "square"),
    ]
    choices = [
        {"algorithm": algorithm, "width": width, "height": height, **extra}
        for algorithm in SPANNING
        for width, height in ((4, 4), (13, 8))
        for extra in extras
    ]
    wide = [*SPANNING, *["eller", "division"] * (grid == "square")]
    choices += [{"algorithm": algorithm, "width": 70, "height": 5} for algorithm in wide]
    return fingerprint(made("k3j9x2", grid=grid, **each) for each in choices)


def of_shape(shape):
    grids = ("square", "hex", "triangle")
    return fingerprint(made(grid=grid, shape=shape, width=25, height=22) for grid in grids)


@pytest.mark.parametrize("grid", GRIDS)
def test_codes_give_the_mazes_that_they_always_have(grid):
    assert of_grid(grid) == FROZEN_GRIDS[grid]


def test_silhouettes_give_the_mazes_that_they_always_have():
    assert {shape: of_shape(shape) for shape in SILHOUETTES} == FROZEN_SHAPES
