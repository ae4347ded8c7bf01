"""A puzzle as a player may see it."""

from accounts.visitors import Visitor
from i18n.messages import worded
from puzzles import sources
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Json
from puzzles.engine.replay import Game


def describe(puzzle: Puzzle, visitor: Visitor | None, game: Game | None = None) -> Json:
    """The view of a game, by default at its start. A sealed puzzle shows nothing more."""
    kind = puzzle.kind
    game = game or Game.begin(kind, puzzle.content)
    view = game.kind.view(puzzle.content, game.state)
    if puzzle.is_sealed:
        return {"code": None, "kind": kind.name, **view}
    fields = kind.public_fields(puzzle.code, puzzle.content)
    if sources.supplied(visitor, puzzle):
        fields = {**fields, **kind.supplier_fields(puzzle.content)}
    return {"code": puzzle.code, "kind": kind.name, **view, **worded(fields)}
