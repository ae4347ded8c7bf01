"""Whether a board is the only one with its Mosaic clues, where the solver's rules cannot tell."""

from itertools import permutations

from minesweeper.engine.deduction import ContradictionError, Deduction
from minesweeper.engine.grid import Cells, first

#: Clues looked at before the search for a second solution gives up.
WORK_LIMIT = 300_000


def has_one_solution(stuck: Deduction) -> bool | None:
    """For a solver that has every clue that bears on its unknown cells. None if undecided.

    A block's sum is a sum down of sums across. If either can be undone, a rival board must keep
    the other in every line, so single lines decide. Only otherwise is a search needed.
    """
    grid = stuck.grid
    rows = grid.rows(grid.marks(stuck.mines))
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    across, down = _slides(grid.width, grid.wraps_across), _slides(grid.height, grid.wraps_down)
    if _any_can_slide(rows, across) or _any_can_slide(columns, down):
        return False
    return _search(stuck) if across and down else True


def _slides(length: int, wraps: bool) -> list[tuple[int, int]]:
    """Sums of three miss one change only: every third cell's mine moving one place along.

    These are the places, modulo 3, from and to which that fits a line's ends.
    """
    if wraps and length > 2:
        return list(permutations(range(3), 2)) if length % 3 == 0 else []
    return [(0, 1), (1, 0)] if length % 3 == 2 else []


def _any_can_slide(lines: list[str], slides: list[tuple[int, int]]) -> bool:
    return any(
        "0" not in line[source::3] and "1" not in line[target::3]
        for line in lines
        for source, target in slides
    )


def _search(stuck: Deduction) -> bool | None:
    work, branches = 0, [stuck.copy()]
    while branches and work < WORK_LIMIT:
        branch = branches.pop()
        possible = _follow(branch)
        work += branch.work
        if possible and branch.unknown:
            branches += _split(branch)
        elif possible and branch.filled != branch.mines:
            return False
    return None if branches else True


def _follow(branch: Deduction) -> bool:
    try:
        branch.exhaust()
    except ContradictionError:
        return False
    return True


def _split(branch: Deduction) -> list[Deduction]:
    """Both values of one cell. The last is tried first: the true one, once another is false."""
    cell = 1 << first(branch.unknown)
    true, false = (_suppose(branch, cell, mines) for mines in (branch.mines, ~branch.mines))
    has_strayed = branch.filled != branch.mines & ~branch.unknown
    return [false, true] if has_strayed else [true, false]


def _suppose(branch: Deduction, cell: Cells, mines: Cells) -> Deduction:
    supposed = branch.copy()
    supposed.settle(filled=cell & mines, empty=cell & ~mines)
    return supposed
