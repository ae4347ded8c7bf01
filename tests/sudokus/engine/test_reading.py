import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudokus.engine.grid import without
from sudokus.engine.reading import MAX_LENGTH, GridError, read_grid, read_paste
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


def in_threes(grid, between=" ", rule=None):
    rows = [between.join(row[at : at + 3] for at in (0, 3, 6)) for row in rows_of(grid)]
    rules = [rule] if rule else []
    return "\n".join([*rows[:3], *rules, *rows[3:6], *rules, *rows[6:]])


def labelled(grid, line):
    return "\n".join(
        line.format(n=n, letter="ABCDEFGHJ"[n - 1], row=row, spaced=" ".join(row))
        for n, row in enumerate(rows_of(grid), 1)
    )


def placed(grid, tag, first):
    cells = (
        tag.format(at // 9 + first, at % 9 + first, d) for at, d in enumerate(grid) if d != "."
    )
    return "<sudoku>\n" + "\n".join(cells) + "\n</sudoku>"


SPELLINGS = {
    "squares": lambda grid: table(grid, "", "□"),
    "rows in attributes": lambda grid: labelled(grid, '<row n="{n}" cells="{row}"/>'),
    "placed cells": lambda grid: placed(grid, '<cell row="{}" col="{}" value="{}"/>', 1),
    "placed cells, from 0": lambda grid: placed(grid, "<cell y='{}' x='{}'>{}</cell>", 0),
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
    "newspaper": lambda grid: in_threes(grid.replace(".", "-")),
    "spaced dashes": lambda grid: table(grid, " ", "-"),
    "dashes and rules": lambda grid: ruled(grid.replace(".", "-"), "------+-------+------"),
    "rules of nine dashes": lambda grid: in_threes(grid, "|", "---|---|---"),
    "dashes, with rules like rows": lambda grid: in_threes(grid.replace(".", "-"), "", "-" * 9),
    "forum": lambda grid: f"[code]{in_threes(grid, '|', '---+---+---')}[/code]",
    "quoted mail": lambda grid: table(grid, " ", ".", "> {}"),
    "dashes between boxes": lambda grid: in_threes(grid.replace(".", "0"), "-"),
    "named rows": lambda grid: labelled(grid, "Row {n}: {row}"),
    "lettered rows": lambda grid: "  123456789\n" + labelled(grid, "{letter} {row}"),
    "numbered rows": lambda grid: "  1 2 3 4 5 6 7 8 9\n" + labelled(grid, "{n} | {spaced}"),
    "a date above": lambda grid: f"5.12.2026\n{table(grid, '', '.')}",
    "a line of stars above": lambda grid: f"*********\n{table(grid, '', '.')}",
    "XML attribute": lambda grid: f'<game id="12" data="{grid.replace(".", "0")}" />',
    "XML rows": lambda grid: f"<sudoku>\n{table(grid, '', '0', '<row>{}</row>')}\n</sudoku>",
    "XML cells": lambda grid: "\n".join(f"<cell>{cell.strip('.')}</cell>" for cell in grid),
    "HTML table": lambda grid: table(grid, "</td><td>", "", "<tr><td>{}</td></tr>"),
    "JSON": lambda grid: '{"id": 7, "board": [' + table(grid, ",", "null", "[{}]", ",") + "]}",
    "link": lambda grid: f"https://example.org/v2/solve?id=12&bd={grid.replace('.', '0')}&x=1",
    "label": lambda grid: f"Puzzle 12: {grid}",
    "number": lambda grid: f"12. {grid.replace('.', '0')}",
    "rating": lambda grid: f"00015097c6c3 {grid} 7.2",
    "rating and spaces": lambda grid: f"Today: {' '.join(rows_of(grid))} 7.2",
    "sentence": lambda grid: f"Can you do **{grid.replace('.', '0')}**? I can’t.",
    "wrapped": lambda grid: f"Puzzle: {grid[:64]}\n{grid[64:]}",
    "autocorrected dots": lambda grid: grid.replace("...", "…"),
    "full-width": lambda grid: "".join(chr(ord(digit) + 0xFEE0) for digit in grid),
    "Arabic digits": lambda grid: "".join(chr(0x660 + int(d)) for d in grid.replace(".", "0")),
}


@pytest.mark.parametrize("grid", [PUZZLE.givens, EDGES_EMPTY], ids=["usual", "edges empty"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_usual_spelling_gives_the_same_grid(spelling, grid):
    assert read_grid(SPELLINGS[spelling](grid)) == grid


SURROUNDINGS = [
    "No. 4521",
    "25 December 2026",
    "© 2026 The Evening Paper",
    "Rating: 7.2/1.2/1.2",
    "★★★☆☆",
    "4521",
    "Sudoku, hard; by Max",
    "https://example.org/sudoku/2026-12-25?level=3",
    "[quote=ada]",
    "数独 第12問",
    "Fill each row with 1-9...",
    "====================",
    "",
]
surroundings = st.lists(st.sampled_from(SURROUNDINGS), max_size=4, unique=True)
grids = st.sets(st.integers(0, 80), max_size=60).map(lambda cells: without(HAND_GRID, cells))


@pytest.mark.parametrize("spelling", SPELLINGS)
@settings(max_examples=15)
@given(surroundings, grids | st.sampled_from([PUZZLE.givens, EDGES_EMPTY]), surroundings)
def test_a_grid_is_found_among_other_lines_and_each_is_accounted_for(spelling, above, grid, below):
    text = "\n".join([*above, SPELLINGS[spelling](grid), *below])
    reading = read_paste(text)

    assert reading.grid == grid
    skipped = {part.line: part.text for part in reading.skipped}
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and line in SURROUNDINGS:
            assert (number in reading.lines, skipped[number]) == (False, line)
        elif line.strip():
            assert number in reading.lines or number in skipped


def left_out(text):
    return [(part.line, part.text, part.reason) for part in read_paste(text).skipped]


def test_what_stands_beside_the_cells_is_reported():
    assert left_out(f"\nPuzzle: {PUZZLE.givens} #Medium") == [(2, "Puzzle: … #Medium", "not_grid")]


@pytest.mark.parametrize(
    "layout", ["{0},{1}", "{1}\n{0}", '{{"puzzle": "{0}",\n"solution": "{1}"}}', "{2}\n\n{3}"]
)
def test_a_puzzle_is_told_from_its_solution(layout):
    both = (PUZZLE.givens, PUZZLE.solution)
    reading = read_paste(layout.format(*both, *(table(grid, ",") for grid in both)))
    assert reading.grid == PUZZLE.givens
    assert {part.reason for part in reading.skipped} >= {"solution"}


def test_a_grid_given_twice_is_one_grid():
    assert left_out(f"{in_threes(PUZZLE.givens)}\n{PUZZLE.givens}") == [
        (10, PUZZLE.givens, "repeat")
    ]


def test_a_grid_may_come_with_its_pencil_marks():
    assert read_grid(f"{PUZZLE.givens}\n{PENCIL_MARKS}") == PUZZLE.givens


def test_a_guess_is_stated():
    dashed = table(EDGES_EMPTY, "", ".").replace("." * 9, "-" * 9, 1)
    assert read_paste(dashed).doubts == [
        "Line 1 could be a ruled line, and was read as an empty row."
    ]
    assert "one long line" in read_paste(f"{HAND_GRID[:80]}\n6").doubts[0]
    assert "one long line" in read_paste(f"{PUZZLE.givens[3:]} 7.2").doubts[0]
    dated = "\n".join(["5.12.2026", *rows_of(PUZZLE.givens)[:8], "5..l....."])
    assert read_paste(dated).doubts == [
        "Line 1 could be a heading, and was read as the first row.",
        "Line 10 looks like a row, and was left out.",
    ]
    assert "Line 1 is shorter" in read_paste(table(PUZZLE.givens, ",")[1:]).doubts[0]
    assert not read_paste(SPELLINGS["newspaper"](EDGES_EMPTY)).doubts


def with_row(number, row):
    rows = rows_of(PUZZLE.givens)
    rows[number - 1 : number] = [row] if row else []
    return "\n".join(["No. 4521", *rows, "© 2026 The Paper"])


PENCIL_MARKS = ruled(PUZZLE.givens, "-----+-----").replace(".", "1379")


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
        (f"Puzzle 7: {PUZZLE.givens[1:]} (hard)", "this has 80"),
        (with_row(4, "5..7...."), "Row 4 needs 9 cells and has 8. It is on line 5"),
        (with_row(4, "5..l....."), "Line 5 has “l”"),
        (with_row(4, "5 . . O . . . . ."), "Line 5 has “O”"),
        (with_row(4, ""), "needs 9 rows, and lines 2 to 9 hold 8"),
        (with_row(4, "5..7.....\n5..7....."), "needs 9 rows, and lines 2 to 11 hold 10"),
        (SPELLINGS["newspaper"](EDGES_EMPTY).partition("\n")[2], "needs 9 rows"),
        (f"{PUZZLE.givens}\n\n{EDGES_EMPTY}\n{HAND_GRID[::-1]}", "3 grids.*lines 1, 3 and 4"),
        (f"{in_threes(PUZZLE.givens)}\n{in_threes(EDGES_EMPTY)}", "2 grids.*lines 1 and 10"),
        (f"{PUZZLE.givens} {EDGES_EMPTY}", "Line 1 holds 2 grids"),
        (PENCIL_MARKS, "Lines 2 to 12 hold pencil marks"),
        (table(PUZZLE.givens, ",").replace("6,3,4", "6,3,A") + "\n,,,,,,,,", "Line 4 has “A”"),
    ],
    ids=range(21),
)
def test_text_that_is_no_grid_is_refused_with_the_cause(text, cause):
    with pytest.raises(GridError, match=cause):
        read_grid(text)


@given(
    st.text('15.0 ,\t|;\n-"<a>', max_size=200)
    | st.text()
    | st.lists(st.sampled_from(["-" * 9, "123456789", "1 .........", ",,,,,,,,", "a"])).map(
        "\n".join
    )
)
def test_any_text_is_read_as_81_cells_or_refused(text):
    try:
        grid = read_grid(text)
    except GridError:
        return
    assert len(grid) == 81
    assert set(grid) <= set(".123456789")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"Try this one: {PUZZLE.givens}. It is hard.", "full stop"),
        (table(PUZZLE.givens, "", " "), "Spaces"),
    ],
)
def test_a_full_stop_or_spaces_for_empty_cells_are_read_with_a_doubt(text, doubt):
    reading = read_paste(text)
    assert reading.grid == PUZZLE.givens
    assert doubt in reading.doubts[0]


def test_xml_without_digits_is_not_blamed_for_its_brackets():
    with pytest.raises(GridError, match="No grid was found among these tags"):
        read_grid('<game order="9">\n<values>__b_c_j</values>\n</game>')
