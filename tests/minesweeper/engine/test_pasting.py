import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.engine.grid import Topology
from minesweeper.engine.pasting import read_paste, read_pasted, read_rows
from puzzles.engine.errors import OptionError
from tests.minesweeper.by_the_book import boards, number_rows

ROWS = [".*..", "....", "...*"]


@pytest.mark.parametrize(
    "text",
    [
        ".*..\n....\n...*",
        "\ufeff\r\n  .*..  \r\n\r\n....\t\r\n...*\r\n",
        ".*..\r....\r...*",
        ".*../..../...*/",
        ". * . .\n. . . .\n. . . *",
        ".*..\n….\n…*",
        "-X--\n----\n---x",
        "．＊．．\n．．\u200b．．\n．．．＊",
        '[".*..", "....", "...*"]',
        '[\n  ".*..",\n  "....",\n  "...*"\n]',
        "```\n.*..\n....\n...*\n```",
        "0100\n0000\n0001",
        "0,1,0,0,\n,,,,\n0,0,0,0,\n0,,0,1,",
        "```csv\nsep=;\n0.0;1.0;0;0\n0;0;0;0\n0;0;0;1\n```",
        "1*10\n1121\n001*",
        "[[1, -1, 1, 0], [1, 1, 2, 1], [0, 0, 1, -1]]",
        "[[0, 1, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 0, 1]]",
        "\t*\t\t\n\t\t\t\n\t\t\t*\n",
        "\t*\t\t / \t\t\t / \t\t\t*",
        "-x--,\n----,\n---x,",
        ",*,,\n,,,\n,,,*",
        '".";"*";".";"."\n".";".";".";"."\n".";".";".";"*"',
        "1*1 \n1121\n  1*",
        "1*1\r\n1121\r\n\u00a0\u00a01*\r\n",
        "1 * 1\n1 1 2 1\n    1 *",
        " *  \n    \n   *",
        " *\n\n   *",
        '[" *  ", "    ", "   *"]',
        "['1*10',\n '1121',\n '001*']",
        "[[ 1 -1  1  0]\n [ 1  1  2  1]\n [ 0  0  1 -1]]",
        "+----+\n| *  |\n|    |\n|   *|\n+----+",
        "┌────┐\n│.*..│\n│....│\n│...*│\n└────┘",
        "| | * | | |\n|---|---|---|---|\n| | | | |\n| | | | * |",
        "3 4\n.*..\n....\n...*\n0 0",
        "4x3\n.*..\n....\n...*",
        "4 × 3 / 2\n1*1 \n1121\n  1*",
        "3,4,,\n0,1,0,0\n0,0,0,0\n0,0,0,1",
        "Field #1:\n1*10\n1121\n001*\n\nFrom https://example.com/boards/1",
        "[code]\n.*..\n....\n...*\n[/code]",
        "1️⃣💣1️⃣0️⃣\n1️⃣1️⃣2️⃣1️⃣\n0️⃣0️⃣1️⃣💥",
        "⬜🚩⬜⬜\n⬜⬜⬜⬜\n⬜⬜⬜💣",
        "||:one:|| ||:bomb:|| ||:one:|| ||:zero:||\n||1||||1||||2||||1||\n:zero::zero::one::bomb:",
    ],
)
def test_a_board_reads_the_same_however_it_was_written(text):
    assert read_pasted(text, Topology.STANDARD).rows() == ROWS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("*..\n..", "Row 2 has 2 cells, but row 1 has 3"),
        ("*..\n.q.", "Row 2 holds “q”"),
        ("*\x00", r"Row 1 holds “\\x00”"),
        ("*\ud800", r"Row 1 holds “\\ud800”"),
        ("Mine\n\n*..\n..", "Row 2 has 2 cells, but row 1 has 3. That row is on line 4"),
        ("*..\nand another\n..*", "Row 2 holds “a”"),
        ("1*1\n11", "Row 2 has 2 cells"),
        ("4 5\n*....\n.....", "Line 1 gives the size 4×5, but the rows make a board of 5×2"),
        ("1" + " " * 20_000 + "*1" + "\n1" * 10_000, "the most is 60×60"),
        ("." * 61, "61×1; the most is 60×60"),
        ("." * 50_001, "over 50,000"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_not_a_board_is_told_why(text, cause):
    with pytest.raises(OptionError, match=cause):
        read_pasted(text, Topology.STANDARD)


def test_rows_from_a_program_hold_only_stars_and_dots():
    with pytest.raises(OptionError, match="Row 1 holds “x”"):
        read_rows(["x."], Topology.STANDARD)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1*1 \n111 \n    \n    \n", [".*..", "....", "....", "...."]),
        ("*1\n11\n\n11\n*1", ["*.", "..", "..", "..", "*."]),
        ("1 * 1\n1 1 1", [".*.", "..."]),
        ("  **\n  22", ["**", ".."]),
        ("2 2\n* *\n2 2", ["..", "**", ".."]),
        ("2 2\n**\n..", ["**", ".."]),
        ("1x1\n111", [".*.", "..."]),
        ("1 1\n0 0\n0 1", ["**", "..", ".*"]),
    ],
)
def test_the_numbers_settle_what_a_space_or_a_first_line_means(text, rows):
    assert read_pasted(text, Topology.STANDARD).rows() == rows


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("\n.*\n..\n", []),
        ("*101\n1101", []),
        ("Easy\n.*\n\n..\n====", ["were left out: 1, 5.", "Empty lines were left out: 3."]),
        ("1*1\n111\n\n\n", ["Empty lines were left out: 3, 4."]),
        ("01\n00", ["read as mines: 1"]),
        ("#*\nx.", ["read as mines: # x"]),
        ("*1 \n11 ", ["Spaces and empty cells were read as safe cells."]),
        (".* .\n.. .", ["Spaces were read as gaps"]),
        ("1 2 3\n*.", ["Line 1 was read as the size", "counts 3 mines, but the rows hold 1."]),
        ("*1\n11\n30", ["the numbers on these lines do not match them: 3."]),
    ],
)
def test_all_that_was_left_out_or_assumed_is_said(text, notes):
    said = read_paste(text, Topology.STANDARD).notes
    assert len(said) == len(notes)
    assert all(note in sentence for note, sentence in zip(notes, said, strict=True))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    boards(max_side=9).filter(lambda board: board.mines and board.safe and board.width > 1),
    st.sampled_from("0 ."),
    st.sampled_from(["", " ", ",", "\t"]),
    st.sampled_from(["", "My board\n", "{width}x{height}\n"]),
)
def test_a_numbered_board_comes_back_whole(board, zero, separator, heading):
    signs = {-1: "*", 0: zero}
    rows = (separator.join(signs.get(n, str(n)) for n in row) for row in number_rows(board))
    text = heading.format(width=board.width, height=board.height) + "\n".join(rows)
    assert read_pasted(text, board.topology) == board


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(' \n\t*.012x-,|/[]"+a', max_size=20))
def test_any_text_is_read_or_refused(text):
    try:
        board = read_pasted(text, Topology.STANDARD)
    except OptionError as error:
        assert error.field == "board"  # noqa: PT017
    else:
        assert board.mine_count <= sum(map(text.count, "*x1"))
