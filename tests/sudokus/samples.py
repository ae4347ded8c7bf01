"""Grids that several tests use."""

from functools import cache

from sudokus.engine.kind import SudokuKind

KIND = SudokuKind()
LEVELS = ("easy", "medium", "hard", "expert")

HAND_STEPS = "band13 stack12 row23 row46 row78 column12 column46"
HAND_GRID = "768543912435219678192876345324198567981765234657432891879654123546321789213987456"

puzzle_for = cache(KIND.generate)

CODE = "sudoku1-easy-sample"
PUZZLE = puzzle_for(CODE)


def rows_of(grid):
    return [grid[start : start + 9] for start in range(0, 81, 9)]


def plain_count(grid, most=2):
    """A slow, obvious solution counter that shares nothing with the engine."""

    def free(cell):
        row, column = divmod(cell, 9)
        corner = row // 3 * 27 + column // 3 * 3
        box = "".join(grid[start : start + 3] for start in (corner, corner + 9, corner + 18))
        return set("123456789").difference(grid[row * 9 : row * 9 + 9], grid[column::9], box)

    empty = [cell for cell in range(81) if grid[cell] == "."]
    if not empty:
        return 1
    cell, found = min(empty, key=lambda cell: len(free(cell))), 0
    for digit in sorted(free(cell)):
        if found < most:
            found += plain_count(grid[:cell] + digit + grid[cell + 1 :], most - found)
    return found
