import pytest

from minesweeper.engine.grid import Topology
from minesweeper.engine.pasting import read_pasted, read_rows
from puzzles.engine.errors import OptionError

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
        ",*,,\n,,,\n,,,*",
        '".";"*";".";"."\n".";".";".";"."\n".";".";".";"*"',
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
        ("." * 61, "61×1; the most is 60×60"),
        ("." * 50_001, "over 50,000"),
    ],
)
def test_what_is_not_a_board_is_told_why(text, cause):
    with pytest.raises(OptionError, match=cause):
        read_pasted(text, Topology.STANDARD)


def test_rows_from_a_program_hold_only_stars_and_dots():
    with pytest.raises(OptionError, match="Row 1 holds “x”"):
        read_rows(["x."], Topology.STANDARD)
