"""Mazes in fog: the view holds only the cells that the player has come near."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from mazes.engine.drawing import draw_maze
from mazes.engine.light import seen_from
from mazes.engine.maze import Maze
from mazes.engine.rules import MazeRules
from mazes.engine.walking import Walk
from puzzles.engine.kind import Json
from puzzles.engine.shapes import Boxes, Drawing, Ink

_MASK_IF_HIDDEN = bytes.maketrans(b"01", b"\xff\x00")
_DIGIT_OR_FOG = b"0123456789abcdef".ljust(256, b"?")


@lru_cache(maxsize=2048)
def _lit_from(maze: Maze, start: int) -> int:
    """Racers share a maze, and each comes back along their own trail."""
    return sum(1 << cell for cell in seen_from(maze, start))


@dataclass(slots=True, kw_only=True)
class FogWalk(Walk):
    maze: Maze
    #: Bit n is set once cell n has been lit.
    lit: int = 0
    #: Where the player has stood since `lit` was worked out. A replay never pays for light.
    stood: set[int] = field(default_factory=set)

    def light(self) -> int:
        while self.stood:
            self.lit |= _lit_from(self.maze, self.stood.pop())
        return self.lit

    def visible(self) -> str:
        """For each cell in order, 1 if it has been lit and 0 if not."""
        return f"{self.light():0{len(self.maze.cells)}b}"[::-1]


class FogKind(MazeRules[FogWalk]):
    answers_each_move = True

    def start(self, puzzle: Maze) -> FogWalk:
        return FogWalk(puzzle.entrance, maze=puzzle, stood={puzzle.entrance})

    def apply(self, puzzle: Maze, state: FogWalk, move: str) -> int:
        busy_ms = super().apply(puzzle, state, move)
        state.stood.add(state.position)
        return busy_ms

    def view(self, puzzle: Maze, state: FogWalk) -> Json:
        # Every move is answered with a view, so the cells are masked all at once, as one number.
        cells = int.from_bytes(puzzle.cells)
        hidden = int.from_bytes(state.visible().encode().translate(_MASK_IF_HIDDEN))
        digits = (cells | hidden).to_bytes(len(puzzle.cells)).translate(_DIGIT_OR_FOG).decode()
        rows = [digits[at : at + puzzle.width] for at in range(0, len(digits), puzzle.width)]
        return {**super().view(puzzle, state), "passages": rows, "fog": True}

    def dump_state(self, state: FogWalk) -> Json:
        return {"position": state.position, "steps": state.steps, "lit": f"{state.light():x}"}

    def load_state(self, puzzle: Maze, data: Json) -> FogWalk:
        return FogWalk(data["position"], data["steps"], maze=puzzle, lit=int(data["lit"], 16))

    def draw(self, puzzle: Maze, *, solved: bool = False) -> Drawing:
        if solved:
            return draw_maze(puzzle, solved=True)
        # Hidden cells are emptied as well as covered: a vector drawing can be taken apart.
        pairs = list(zip(puzzle.cells, self.start(puzzle).visible(), strict=True))
        known = replace(puzzle, cells=bytes(ways if lit == "1" else 0 for ways, lit in pairs))
        hidden = [puzzle.point(cell) for cell, (_, lit) in enumerate(pairs) if lit == "0"]
        drawing = draw_maze(known)
        fog = Boxes([(x, y, 1, 1) for x, y in hidden], Ink.PALE)
        return replace(drawing, shapes=[*drawing.shapes, fog])
