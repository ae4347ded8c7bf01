"""The grid as shapes, and the clues that are printed beside it."""

from collections.abc import Iterator
from itertools import groupby

from crosswords.engine.puzzle import DIRECTIONS, Cell, Crossword
from i18n.messages import phrase, phrase_in_context
from puzzles.engine.shapes import (
    Boxes,
    Drawing,
    Ink,
    Paths,
    Point,
    Rectangle,
    Shape,
    Text,
    TextBlock,
)

LINE_WIDTH = 0.04
NUMBER_SIZE, LETTER_SIZE = 0.3, 0.58
_MOST_LETTER_SIZE = 0.75
_HEADINGS = {
    "across": phrase_in_context("crossword", "Across"),
    "down": phrase_in_context("crossword", "Down"),
}


def draw(puzzle: Crossword, *, solved: bool) -> Drawing:
    """Only the cells that hold letters are outlined, which spares a school's toner."""
    cells = {_on_paper(puzzle, cell) for cell in puzzle.letters}
    shapes: list[Shape] = [
        Boxes(_holes(cells), Ink.GREY),
        Paths(list(_outlines(cells)), LINE_WIDTH),
    ]
    for cell, number in puzzle.numbers.items():
        x, y = _on_paper(puzzle, cell)
        shapes.append(Text(x + 0.07, y + 0.3, str(number), NUMBER_SIZE, anchor="start", minor=True))
    if solved:
        for cell, letter in puzzle.letters.items():
            x, y = _on_paper(puzzle, cell)
            shapes.append(
                Text(x + 0.54, y + 0.85, letter, LETTER_SIZE, most_size=_MOST_LETTER_SIZE)
            )
    return Drawing(puzzle.width, puzzle.height, shapes)


def clue_blocks(puzzle: Crossword) -> list[TextBlock]:
    blocks = [TextBlock(_HEADINGS[way], _clues(puzzle, way)) for way in DIRECTIONS]
    blocks.append(TextBlock(phrase("Word bank"), _bank(puzzle)))
    return [block for block in blocks if block.items]


def _clues(puzzle: Crossword, direction: str) -> list[tuple[str, str]]:
    if not any(entry.word.clue for entry in puzzle.entries):
        return []
    return [
        (
            str(puzzle.number(entry)),
            entry.word.full_clue if entry.word.clue else phrase("(word bank)"),
        )
        for entry in puzzle.entries
        if entry.direction == direction
    ]


def _bank(puzzle: Crossword) -> list[tuple[str, str]]:
    by_length = groupby(puzzle.bank, key=lambda word: word.length)
    return [(f"({length})", ", ".join(word.shown for word in words)) for length, words in by_length]


def _on_paper(puzzle: Crossword, cell: Cell) -> Cell:
    x, y = cell
    return (puzzle.width - 1 - x, y) if puzzle.right_to_left else cell


def _holes(cells: set[Cell]) -> list[Rectangle]:
    """Gaps with a cell on all four sides, which would otherwise look like cells themselves."""
    gaps = sorted({(x + 1, y) for x, y in cells} - cells)
    return [(x, y, 1, 1) for x, y in gaps if {(x + 1, y), (x, y - 1), (x, y + 1)} <= cells]


def _outlines(cells: set[Cell]) -> Iterator[list[Point]]:
    """Each cell's edges, with those that continue one another joined into one line."""
    for dx, dy in ((1, 0), (0, 1)):
        edges = cells | {(x + dy, y + dx) for x, y in cells}
        for x, y in sorted(edges):
            if (x - dx, y - dy) not in edges:
                length = 1
                while (x + dx * length, y + dy * length) in edges:
                    length += 1
                yield [(x, y), (x + dx * length, y + dy * length)]
