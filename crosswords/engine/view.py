"""What a player is sent. It holds no answer, except the words that a word bank must show."""

from crosswords.engine.letters import has_dotted_i, plain_letters
from crosswords.engine.puzzle import Crossword, Entry
from crosswords.engine.rules import Progress
from puzzles.engine.kind import Json

#: More than this is no alphabet, and keys for it would spell out the answers.
MOST_KEYS = 48


def player_view(puzzle: Crossword, progress: Progress) -> Json:
    view: Json = {
        "width": puzzle.width,
        "height": puzzle.height,
        "language": puzzle.language,
        "right_to_left": puzzle.right_to_left,
        "entries": [_entry(puzzle, entry) for entry in puzzle.entries],
        "word_bank": [word.shown for word in puzzle.bank],
        "keys": _keys(puzzle),
        "written": {f"{x},{y}": letter for (x, y), letter in progress.written.items()},
    }
    if puzzle.drop_accents:
        view["plain_letters"] = dict(plain_letters(puzzle.language))
    return view


def _entry(puzzle: Crossword, entry: Entry) -> Json:
    return {
        "number": puzzle.number(entry),
        "direction": entry.direction,
        "x": entry.x,
        "y": entry.y,
        "length": entry.word.length,
        "clue": entry.word.full_clue,
        "enumeration": entry.word.enumeration,
        "in_bank": not entry.word.clue,
    }


def _keys(puzzle: Crossword) -> list[str]:
    """Letters that the player's own keyboard may lack."""
    keys = {letter for letter in puzzle.letters.values() if not letter.isascii()}
    if has_dotted_i(puzzle.language):
        keys |= {"I", "İ"}  # The i key writes İ, and most keyboards have no ı.
    return sorted(keys) if len(keys) <= MOST_KEYS else []
