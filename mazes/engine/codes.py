"""A maze code: a letter, a size and a seed, as in `b20x15-k3j9x2`."""

import re
from dataclasses import dataclass

from i18n.messages import phrase
from mazes.engine.algorithms import BY_LETTER, BY_NAME
from mazes.engine.maze import CHEESE
from puzzles.engine.errors import CodeError
from puzzles.engine.seeds import read_seed

LEAST_SIDE, MOST_SIDE = 4, 60
EXAMPLE = "b20x15-k3j9x2"

_SHAPE = re.compile(r"(?P<width>[^x]*)x(?P<height>[^r]*)(?:r(?P<row>.*))?")
_ENDS_AT_SIZE = re.compile(r".[0-9]+x[0-9]*(?:r[0-9]*)?")
_QUOTED_LENGTH = 12


@dataclass(frozen=True)
class MazeCode:
    algorithm: str
    width: int
    height: int
    seed: str
    #: The row on which a cheese maze starts, counted from 0; None leaves it to the seed.
    start_row: int | None = None

    def __str__(self) -> str:
        row = "" if self.start_row is None else f"r{self.start_row}"
        return f"{BY_NAME[self.algorithm].letter}{self.width}x{self.height}{row}-{self.seed}"


def parse_code(text: str) -> MazeCode:
    """The parts of a tidied code, or a CodeError that names the wrong one."""
    if not text:
        raise CodeError(phrase("Enter a code, such as %(example)s.", example=EXAMPLE))
    head, dash, seed = text.partition("-")
    algorithm = _read_algorithm(text[0])
    shape = _SHAPE.fullmatch(head[1:])
    if not shape:
        raise CodeError(
            phrase(
                "After its letter a code needs a size, width x height, as in %(example)s.",
                example=EXAMPLE,
            )
        )
    width = read_number("width", shape["width"], LEAST_SIDE, MOST_SIDE)
    if not dash and not _ENDS_AT_SIZE.fullmatch(head):
        raise CodeError(
            phrase(
                "A dash is missing between the size and the seed, as in %(example)s.",
                example=EXAMPLE,
            )
        )
    height = read_number("height", shape["height"], LEAST_SIDE, MOST_SIDE)
    start_row = _read_start_row(shape["row"], algorithm, height)
    return MazeCode(algorithm, width, height, read_seed(seed), start_row)


def _read_algorithm(letter: str) -> str:
    if letter not in BY_LETTER:
        raise CodeError(
            phrase(
                "“%(letter)s” is not an algorithm's letter. A maze code starts with %(letters)s.",
                letter=letter,
                letters=[*BY_LETTER],
            )
        )
    return BY_LETTER[letter].name


def _read_start_row(text: str | None, algorithm: str, height: int) -> int | None:
    if text is None:
        return None
    if algorithm != CHEESE:
        raise CodeError(
            phrase("Only a cheese maze, whose letter is c, has a start row after its size.")
        )
    return read_number("start row", text, 0, height - 1)


def read_number(part: str, text: str, least: int, most: int) -> int:
    if re.fullmatch(r"[0-9]{1,4}", text) and least <= int(text) <= most:
        return int(text)
    quoted = text[:_QUOTED_LENGTH]
    match part, bool(text):
        case "width", True:
            problem = phrase(
                "The width must be a number from %(least)s to %(most)s, not “%(text)s”.",
                least=least,
                most=most,
                text=quoted,
            )
        case "width", False:
            problem = phrase(
                "The width must be a number from %(least)s to %(most)s, but it is missing.",
                least=least,
                most=most,
            )
        case "height", True:
            problem = phrase(
                "The height must be a number from %(least)s to %(most)s, not “%(text)s”.",
                least=least,
                most=most,
                text=quoted,
            )
        case "height", False:
            problem = phrase(
                "The height must be a number from %(least)s to %(most)s, but it is missing.",
                least=least,
                most=most,
            )
        case "start row", True:
            problem = phrase(
                "The start row must be a number from %(least)s to %(most)s, not “%(text)s”.",
                least=least,
                most=most,
                text=quoted,
            )
        case _:
            problem = phrase(
                "The start row must be a number from %(least)s to %(most)s, but it is missing.",
                least=least,
                most=most,
            )
    raise CodeError(problem)
