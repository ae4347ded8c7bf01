"""Finding a maze by its code, for what only mazes can do."""

from mazes.engine.rules import MazeRules
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import CodeError


def find_maze(text: str) -> Puzzle:
    kind, code = catalogue.read_code(text)
    if not isinstance(kind, MazeRules):
        raise CodeError(f"That code is for another kind of puzzle ({kind.label}), not for a maze.")
    return catalogue.find(code)
