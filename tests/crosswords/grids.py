"""A small list, and an independent check of a finished grid from its rows alone."""

import re

#: These fit only as a ring round one gap.
WORDS = "cat - It purrs\ncow - It moos\nten - Twice five\nwin - Come first"


def runs(rows):
    """Every run of two or more letters, as its direction, x, y and text."""
    for direction, lines in (("across", rows), ("down", map("".join, zip(*rows, strict=True)))):
        for line, text in enumerate(lines):
            for run in re.finditer("[^#]{2,}", text):
                x, y = (run.start(), line) if direction == "across" else (line, run.start())
                yield direction, x, y, run[0]


def is_connected(rows):
    cells = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"}
    waiting = [cells.pop()]
    while waiting:
        x, y = waiting.pop()
        near = cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        cells -= near
        waiting += near
    return not cells


def assert_sound(puzzle, words):
    found = sorted(runs(puzzle.rows()))
    assert found == sorted((*entry[:3], entry.word.answer) for entry in puzzle.entries)
    texts = [text for *_, text in found]
    assert len(set(texts)) == len(texts)
    assert set(texts) <= {word.answer for word in words}
    assert is_connected(puzzle.rows())


def moves_for(rows):
    cells = ((x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
    return [f"{x},{y}={cell}" for x, y, cell in cells if cell != "#"]
