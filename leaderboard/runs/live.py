"""Runs that others follow as they are played. Each takes its moves as they are made.

Where the browser keeps the game itself, those moves only tell how far it has got. They are not
evidence, and the finish brings its own log.
"""

import math
import threading
from collections import OrderedDict
from datetime import datetime

from leaderboard.models import Run
from leaderboard.runs import games
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Json
from puzzles.engine.replay import Game

#: In fog, finer steps would tell a racer which turning is right.
_STEPS_IN_FOG = 10
_MOST_GAMES = 1000
#: By run. It only saves replaying them: the row says how many moves a game should have had.
_games: OrderedDict[str, Game] = OrderedDict()
_lock = threading.Lock()


def take_game(run: Run, puzzle: Puzzle) -> Game:
    """The game after the moves received. It is the caller's own, until they `put_back` it."""
    if games.rules_of(run, puzzle).answers_each_move:
        return games.game_so_far(run, puzzle)
    with _lock:
        game = _games.pop(run.pk, None)
    if game is None or game.inputs > run.moves_received:
        game = Game.begin(puzzle.kind, puzzle.content)
    for at_ms, move in games.answered_moves(run, game.inputs):
        game.play(at_ms, move)
    return game


def put_back(run: Run, game: Game) -> None:
    if not game.kind.answers_each_move:
        with _lock:
            _games[run.pk] = game
            if len(_games) > _MOST_GAMES:
                _games.popitem(last=False)


def is_followed_at(run: Run, moment: datetime) -> bool:
    """A live run's race ends as its seal lifts."""
    until = run.puzzle.sealed_until
    return run.is_live and until is not None and moment < until


def as_followed(run: Run, game: Game, moment: datetime) -> Json:
    """The run's new `progress` and `spot`, if any. Its own player sees the progress too."""
    if not is_followed_at(run, moment):
        return {}
    progress = game.kind.shown_progress(game.puzzle, game.state)
    if run.fog:
        progress = max(run.progress or 0, math.floor(progress * _STEPS_IN_FOG) / _STEPS_IN_FOG)
    return {"progress": progress, "spot": game.kind.spot(game.puzzle, game.state)}
