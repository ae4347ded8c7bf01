"""Finding a maze by its code, for what only mazes can do."""

from i18n.messages import phrase
from mazes.engine.rules import MazeRules
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import CodeError


def find_maze(text: str) -> Puzzle:
    kind, code = catalogue.read_code(text)
    if not isinstance(kind, MazeRules):
        raise CodeError(
            phrase(
                "That code is for another kind of puzzle (%(kind)s), not for a maze.",
                kind=kind.label,
            )
        )
    return catalogue.find(code)
