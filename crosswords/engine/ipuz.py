"""A crossword in ipuz, the open JSON format that crossword apps read (http://ipuz.org)."""

from html import escape

from crosswords.engine.puzzle import DIRECTIONS, Crossword, Entry
from i18n.messages import phrase
from puzzles.engine.kind import Json


def to_ipuz(puzzle: Crossword, code: str) -> Json:
    """Cells without a letter are omitted (null), which apps draw as empty space.

    Apps run Across from the left, so a Hebrew or Arabic grid is not turned round as it is on paper.
    """
    places = [[(x, y) for x in range(puzzle.width)] for y in range(puzzle.height)]
    labels = dict.fromkeys(puzzle.letters, 0) | dict(puzzle.numbers)
    document: Json = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": phrase("Crossword %(code)s", code=code),
        "uniqueid": code,
        "origin": "Mazesite",
        "dimensions": {"width": puzzle.width, "height": puzzle.height},
        "puzzle": [[labels.get(cell) for cell in row] for row in places],
        "solution": [[puzzle.letters.get(cell) for cell in row] for row in places],
        "clues": {way.title(): _clues(puzzle, way) for way in DIRECTIONS},
    }
    if puzzle.right_to_left:
        document["notes"] = phrase("Across answers are written from left to right in this grid.")
    if puzzle.bank:
        document["intro"] = phrase(
            "Word bank: %(words)s", words=[word.shown for word in puzzle.bank]
        )
    return document


def _clues(puzzle: Crossword, direction: str) -> list[list[object]]:
    entries = (entry for entry in puzzle.entries if entry.direction == direction)
    return [[puzzle.number(entry), _clue_html(entry)] for entry in entries]


def _clue_html(entry: Entry) -> str:
    if entry.word.clue:
        return escape(entry.word.full_clue, quote=False)
    return phrase("From the word bank (%(enumeration)s)", enumeration=entry.word.enumeration)
