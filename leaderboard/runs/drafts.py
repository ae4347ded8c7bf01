"""An attempt under way is kept on the server, so that any tab or device can carry on with it.

A draft is the player's own copy of their work. It is never evidence: the finish brings its log.
"""

import json
import re
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from i18n.messages import phrase
from leaderboard.models import Run
from leaderboard.runs.games import rules_of
from leaderboard.runs.moves import RunOverError
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import IllegalMoveError, RefusalError
from puzzles.engine.replay import Game, Log

#: A draft is replayed whenever it is saved. The largest crossword takes under 1,000 letters.
MAX_MOVES = 20_000
MAX_NOTES_LENGTH = 100_000
_UNSTORABLE = re.compile(r"\\u0000|[\ud800-\udfff]")


@dataclass(frozen=True)
class Draft:
    #: Timed from the opening of the run, which every device can agree on.
    moves: Log = field(default_factory=list)
    #: Whatever else the game keeps, such as pencil marks.
    notes: Any = None
    #: How often the notes have been replaced.
    revision: int = 0


def save(run: Run, moves: Log, notes: Any = None, revision: int = 0) -> tuple[Draft, Log]:
    """Merge moves into the draft. Gives the draft, and the moves that no longer fit into it.

    Notes replace the stored ones only if they were made from that `revision` of them.
    """
    puzzle = catalogue.from_stored(run.puzzle)
    if not run.is_attempt or rules_of(run, puzzle).answers_each_move:
        raise RefusalError(phrase("This run keeps no draft."), code="no_draft")
    _check_notes(notes)
    still_open = Run.objects.filter(pk=run.pk, status=Run.Status.OPEN)
    while row := still_open.values("draft", "draft_saves").first():
        old = Draft(**row["draft"] or {})
        known = [(at_ms, move) for at_ms, move in old.moves]
        merged, left_out = _merge(puzzle, known, moves)
        renews = notes is not None and revision == old.revision and notes != old.notes
        new = Draft(merged, notes if renews else old.notes, old.revision + renews)
        if merged == known and not renews:
            return new, left_out
        unchanged = still_open.filter(draft_saves=row["draft_saves"])
        if unchanged.update(draft=vars(new), draft_saves=row["draft_saves"] + 1):
            return new, left_out
    raise RunOverError


def _check_notes(notes: Any) -> None:
    text = json.dumps(notes, separators=(",", ":"), ensure_ascii=False)
    if len(text) > MAX_NOTES_LENGTH:
        problem = phrase("Notes hold at most %(most)s characters of JSON.", most=MAX_NOTES_LENGTH)
        raise RefusalError(problem, field="notes")
    if _UNSTORABLE.search(text):
        raise RefusalError(
            phrase("Notes cannot hold a null or half a surrogate pair."), field="notes"
        )


def _merge(puzzle: Puzzle, known: Log, sent: Log) -> tuple[Log, Log]:
    """Both lists in order of time. A move that was sent twice is made once."""
    in_order = sorted(dict.fromkeys([*known, *sent]), key=itemgetter(0))
    if len(in_order) > MAX_MOVES:
        problem = phrase("A draft holds at most %(most)s moves.", most=MAX_MOVES)
        raise RefusalError(problem, code="log_too_long")
    game, made, left_out = Game.begin(puzzle.kind, puzzle.content), [], []
    for entry in in_order:
        try:
            game.play(*entry)
            made.append(entry)
        except IllegalMoveError:
            left_out.append(entry)
    return made, left_out
