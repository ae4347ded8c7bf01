"""The code of a maze on any grid, as in `maze2-hex25x25b-heart-loops30-k3j9x2`."""

import re
from dataclasses import dataclass, replace

from i18n.messages import phrase
from mazes.engine import codes
from mazes.engine.algorithms import BY_LETTER, BY_NAME
from mazes.engine.codes import MazeCode, read_number
from mazes.engine.ends import CENTRE, CORNERS, FARTHEST
from mazes.engine.generators.spanning import SPANNING
from mazes.engine.grids import GRIDS
from mazes.engine.maze import CHEESE
from mazes.engine.shaping import LEAST_SIDE, MOST_SIDE
from mazes.engine.silhouettes import SILHOUETTES
from puzzles.engine.errors import CodeError, OptionError
from puzzles.engine.seeds import read_seed

WORD = "maze"
EXAMPLE = "maze2-hex20x15b-k3j9x2"
SQUARE, RECTANGLE = "square", "rectangle"
OUTLINE_KEY = "[a-z2-7]{12}"

_HEAD = re.compile(r"(?P<grid>[a-z]+)(?P<width>[0-9]+)(?:x(?P<height>[0-9]+))?(?P<letter>[a-z])")
_QUOTED_LENGTH = 20


@dataclass(frozen=True)
class GraphCode:
    grid: str
    width: int
    height: int
    algorithm: str
    seed: str
    shape: str = RECTANGLE
    #: The key of a stored outline, which takes the place of a shape.
    outline: str | None = None
    loops: int = 0
    bridges: bool = False
    #: None leaves them to the shape.
    ends: str | None = None

    def __str__(self) -> str:
        size = f"{self.width}x{self.height}" if GRIDS[self.grid].has_height else self.width
        parts = [
            f"{WORD}2",
            f"{self.grid}{size}{BY_NAME[self.algorithm].letter}",
            f"own{self.outline}" if self.outline else self.is_shaped and self.shape,
            self.loops and f"loops{self.loops}",
            self.bridges and "bridges",
            self.ends != self.usual_ends and self.ends,
            self.seed,
        ]
        return "-".join(map(str, filter(None, parts)))

    @property
    def is_shaped(self) -> bool:
        return bool(self.outline) or self.shape != RECTANGLE

    @property
    def usual_ends(self) -> str:
        if not GRIDS[self.grid].has_height:
            return CENTRE
        return FARTHEST if self.is_shaped else CORNERS

    @property
    def is_plain(self) -> bool:
        """Whether a code of the first form can name such a maze."""
        is_small = max(self.width, self.height) <= codes.MOST_SIDE
        extras = self.is_shaped or self.loops or self.bridges or self.ends not in (None, CORNERS)
        return self.grid == SQUARE and is_small and not extras

    def check(self) -> None:
        """Refuse options that do not go together."""
        grid = GRIDS[self.grid]
        if self.is_shaped and not grid.takes_outlines:
            problem = phrase("Rings cannot fill a shape. Choose squares, hexagons or triangles.")
            raise OptionError("grid", problem)
        if self.bridges and not grid.takes_bridges:
            raise OptionError("bridges", phrase("Only a maze of squares can have bridges."))
        if self.algorithm == CHEESE and not self.is_plain:
            problem = phrase(
                "A cheese maze is a plain rectangle of squares, at most %(most)s on a side. "
                "Choose another algorithm for this maze.",
                most=codes.MOST_SIDE,
            )
            raise OptionError("algorithm", problem)
        is_rows_and_columns = self.grid == SQUARE and not self.is_shaped and not self.bridges
        if self.algorithm not in SPANNING and not is_rows_and_columns:
            problem = phrase(
                "“%(algorithm)s” needs a rectangle of squares with no bridges. "
                "Choose another algorithm for this maze.",
                algorithm=BY_NAME[self.algorithm].label,
            )
            raise OptionError("algorithm", problem)


def parse_any_code(text: str) -> MazeCode | GraphCode:
    """The parts of a tidied code of either form, or a CodeError that names the wrong one."""
    return _parse(text) if text.startswith(WORD) else codes.parse_code(text)


def _parse(text: str) -> GraphCode:
    word, _, rest = text.partition("-")
    head, *parts = rest.split("-")
    found = _HEAD.fullmatch(head)
    if word != f"{WORD}2" or not found or found["letter"] not in BY_LETTER:
        problem = phrase(
            "This code should start with maze2, a dash, and then its grid, size and letter, "
            "as in %(example)s.",
            example=EXAMPLE,
        )
        raise CodeError(problem)
    grid, (width, height) = found["grid"], _read_size(found)
    seed = read_seed(parts.pop() if parts else "")
    code = _with_parts(GraphCode(grid, width, height, BY_LETTER[found["letter"]].name, seed), parts)
    if code.is_plain:
        plain = MazeCode(code.algorithm, width, height, seed)
        raise CodeError(
            phrase("A plain maze has a shorter code, such as %(example)s.", example=str(plain))
        )
    try:
        code.check()
    except OptionError as error:
        raise CodeError(error.detail) from None
    return code


def _read_size(found: re.Match[str]) -> tuple[int, int]:
    if (grid := GRIDS.get(found["grid"])) is None:
        problem = phrase(
            "“%(name)s” is not a grid. The grids are: %(grids)s.",
            name=found["grid"][:_QUOTED_LENGTH],
            grids=[*GRIDS],
        )
        raise CodeError(problem)
    width = read_number("width", found["width"], LEAST_SIDE, MOST_SIDE)
    if grid.has_height:
        return width, read_number("height", found["height"] or "", LEAST_SIDE, MOST_SIDE)
    if found["height"]:
        raise CodeError(phrase("The code of a round maze has a width, but no height."))
    return width, width


def _with_parts(code: GraphCode, parts: list[str]) -> GraphCode:
    """Each part may be left out, but they come in one order."""

    def take(pattern: str) -> str | None:
        return parts.pop(0) if parts and re.fullmatch(pattern, parts[0]) else None

    own = take(f"own{OUTLINE_KEY}")
    shape = None if own else take("|".join(SILHOUETTES))
    loops, bridges = take("loops(100|[1-9]?[0-9])"), take("bridges")
    ends = take(f"{CORNERS}|{FARTHEST}|{CENTRE}")
    if parts:
        problem = phrase(
            "“%(part)s” does not belong at that place in a maze's code.",
            part=parts[0][:_QUOTED_LENGTH],
        )
        raise CodeError(problem)
    return replace(
        code,
        shape=shape or RECTANGLE,
        outline=own and own.removeprefix("own"),
        loops=int(loops.removeprefix("loops")) if loops else 0,
        bridges=bool(bridges),
        ends=ends,
    )
