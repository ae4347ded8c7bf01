"""Mazes in fog: the view holds only the cells that the player has come near."""

import re
from dataclasses import dataclass, field, replace

from mazes.engine.drawing import draw_maze
from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.graph_drawing import draw_graph, draw_in_fog
from mazes.engine.graph_views import fog_view, newly_lit
from mazes.engine.light import seen_from
from mazes.engine.rules import MazeRules
from mazes.engine.walking import Walk
from puzzles.engine.caches import SizedCache
from puzzles.engine.kind import Json
from puzzles.engine.shapes import Boxes, Drawing, Ink

_MASK_IF_HIDDEN = bytes.maketrans(b"01", b"\xff\x00")
_DIGIT_OR_FOG = b"0123456789abcdef".ljust(256, b"?")
#: For each maze, the light from each cell that anyone has stood on. In cells.
_LIGHT = SizedCache[dict[int, int]](100_000)
#: Light from one cell of a larger maze takes more room than it saves time.
_MOST_CELLS_REMEMBERED = 3600


def _lit_from(maze: AnyMaze, start: int) -> int:
    """Racers share a maze, and each comes back along their own trail."""
    known = (
        _LIGHT.get(maze, dict, lambda _: len(maze)) if len(maze) <= _MOST_CELLS_REMEMBERED else {}
    )
    if start not in known:
        known[start] = sum(1 << cell for cell in seen_from(maze, start))
    return known[start]


def _cells_in(bits: int) -> list[int]:
    return [found.start() for found in re.finditer("1", f"{bits:b}"[::-1])]


@dataclass(slots=True, kw_only=True)
class FogWalk(Walk):
    maze: AnyMaze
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
        return f"{self.light():0{len(self.maze)}b}"[::-1]


class FogKind(MazeRules[FogWalk]):
    answers_each_move = True

    def start(self, puzzle: AnyMaze) -> FogWalk:
        return FogWalk(puzzle.entrance, maze=puzzle, stood={puzzle.entrance})

    def apply(self, puzzle: AnyMaze, state: FogWalk, move: str) -> int:
        busy_ms = super().apply(puzzle, state, move)
        state.stood.add(state.position)
        return busy_ms

    def view(self, puzzle: AnyMaze, state: FogWalk) -> Json:
        if isinstance(puzzle, GraphMaze):
            return {**fog_view(puzzle, _cells_in(state.light())), "position": state.position}
        # Every move is answered with a view, so the cells are masked all at once, as one number.
        cells = int.from_bytes(puzzle.cells)
        hidden = int.from_bytes(state.visible().encode().translate(_MASK_IF_HIDDEN))
        digits = (cells | hidden).to_bytes(len(puzzle.cells)).translate(_DIGIT_OR_FOG).decode()
        rows = [digits[at : at + puzzle.width] for at in range(0, len(digits), puzzle.width)]
        return {**super().view(puzzle, state), "passages": rows, "fog": True}

    def changes(self, puzzle: AnyMaze, before: FogWalk, after: FogWalk) -> Json | None:
        if not isinstance(puzzle, GraphMaze):
            return None
        added = newly_lit(puzzle, _cells_in(after.light() & ~before.light()), before.visible())
        return {"fields": {"position": after.position}, "cells": {}, "added": added}

    def dump_state(self, state: FogWalk) -> Json:
        walked = {"position": state.position, "steps": state.steps, "lit": f"{state.light():x}"}
        return {**walked, "glides": state.glides} if state.glides else walked

    def load_state(self, puzzle: AnyMaze, data: Json) -> FogWalk:
        walked = data["position"], data["steps"], data.get("glides", 0)
        return FogWalk(*walked, maze=puzzle, lit=int(data["lit"], 16))

    def draw(self, puzzle: AnyMaze, *, solved: bool = False) -> Drawing:
        if isinstance(puzzle, GraphMaze):
            lit = _cells_in(self.start(puzzle).light())
            return draw_graph(puzzle, solved=True) if solved else draw_in_fog(puzzle, lit)
        if solved:
            return draw_maze(puzzle, solved=True)
        # Hidden cells are emptied as well as covered: a vector drawing can be taken apart.
        pairs = list(zip(puzzle.cells, self.start(puzzle).visible(), strict=True))
        known = replace(puzzle, cells=bytes(ways if lit == "1" else 0 for ways, lit in pairs))
        hidden = [puzzle.point(cell) for cell, (_, lit) in enumerate(pairs) if lit == "0"]
        drawing = draw_maze(known)
        fog = Boxes([(x, y, 1, 1) for x, y in hidden], Ink.PALE)
        return replace(drawing, shapes=[*drawing.shapes, fog])
