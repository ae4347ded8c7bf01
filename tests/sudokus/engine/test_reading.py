import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudokus.engine.grid import without
from sudokus.engine.reading import MAX_LENGTH, GridError, read_grid
from tests.sudokus.samples import HAND_GRID, PUZZLE, rows_of

#: The first and last rows and cells are empty, which is what trimming loses.
EDGES_EMPTY = without(HAND_GRID, [*range(10), *range(71, 81), 26, 35, 40])


def table(grid, between, blank="", line="{}", end="\n"):
    rows = (between.join(digit.replace(".", blank) for digit in row) for row in rows_of(grid))
    return end.join(line.format(row) for row in rows)


def ruled(grid, rule, bar="|"):
    rows = [
        f" {bar} ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows_of(grid)
    ]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule])


SPELLINGS = {
    "one line": lambda grid: grid,
    "zeros": lambda grid: grid.replace(".", "0"),
    "underscores": lambda grid: grid.replace(".", "_"),
    "dashes": lambda grid: grid.replace(".", "-"),
    "nine lines of dashes": lambda grid: table(grid, "", "-"),
    "nine lines": lambda grid: table(grid, "", "."),
    "Windows file": lambda grid: "\ufeff" + table(grid, "", "0", end="\r\n") + "\r\n\r\n",
    "spaces": lambda grid: table(grid, " ", "_"),
    "no-break spaces": lambda grid: table(grid, "\xa0", "0"),
    "rows between spaces": lambda grid: " ".join(rows_of(grid)),
    "commas": lambda grid: table(grid, ", ", "0"),
    "one line of commas": lambda grid: table(grid, ",", end=","),
    "ruled": lambda grid: ruled(grid, "------+-------+------"),
    "ruled with dots": lambda grid: ruled(grid, ".------.-------.------."),
    "box drawing": lambda grid: ruled(grid, "──────┼───────┼──────", "│"),
    "spreadsheet": lambda grid: table(grid, "\t", end="\r\n") + "\r\n",
    "spreadsheet with zeros": lambda grid: table(grid, "\t", "0"),
    "CSV": lambda grid: table(grid, ","),
    "CSV with spare cells": lambda grid: table(grid, ",", line="{},,") + "\n,,,,,,,,,,\n",
    "quoted CSV": lambda grid: table(grid, '","', line='"{}"'),
    "semicolons": lambda grid: "sep=;\n" + table(grid, ";"),
    "Markdown": lambda grid: table(grid, " | ", " ", "| {} |"),
    "bars": lambda grid: table(grid, "|"),
    "lists": lambda grid: "[" + table(grid, ", ", "0", "[{}]", ",\n") + "]",
    "title": lambda grid: f"Grid 01\n{table(grid, '', '0')}",
    "code fence": lambda grid: f"```text\n{table(grid, ' ', 'x')}\n```",
    "crosses": lambda grid: table(grid, "", "x"),
    "decimals": lambda grid: re.sub(r"\d", r"\g<0>.0", table(grid, ",")),
    "comment": lambda grid: f"# Puzzle 12\n[Puzzle]\n{grid}",
    "autocorrected dots": lambda grid: grid.replace("...", "…"),
    "full-width": lambda grid: "".join(chr(ord(digit) + 0xFEE0) for digit in grid),
    "Arabic digits": lambda grid: "".join(chr(0x660 + int(d)) for d in grid.replace(".", "0")),
}


@pytest.mark.parametrize("grid", [PUZZLE.givens, EDGES_EMPTY], ids=["usual", "edges empty"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_usual_spelling_gives_the_same_grid(spelling, grid):
    assert read_grid(SPELLINGS[spelling](grid)) == grid


def test_a_table_may_have_lost_its_trailing_tabs():
    lines = table(PUZZLE.givens, "\t").splitlines()
    assert read_grid("\n".join(line.rstrip() for line in lines)) == PUZZLE.givens


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this has 0"),
        (HAND_GRID[:80], "this has 80"),
        (HAND_GRID * 2, "this has 162"),
        ("\n".join(["." * 10, "." * 8, *["." * 9] * 7]), "Row 1 needs 9 cells and has 10"),
        (table(PUZZLE.givens, ",", "0")[:-2], "Row 9 needs 9 cells and has 8"),
        ("123\n45a", "Line 2 has “a”"),
        ("\x00", r"U\+0000"),
        ("\ud800", r"U\+D800"),
        ("." * (MAX_LENGTH + 1), "just one grid"),
    ],
    ids=range(9),
)
def test_text_that_is_no_grid_is_refused_with_the_cause(text, cause):
    with pytest.raises(GridError, match=cause):
        read_grid(text)


@given(st.text('15.0 ,\t|;\n-"', max_size=200) | st.text())
def test_any_text_is_read_as_81_cells_or_refused(text):
    try:
        grid = read_grid(text)
    except GridError:
        return
    assert len(grid) == 81
    assert set(grid) <= set(".123456789")
