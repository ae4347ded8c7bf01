from datetime import date, time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.errors import OptionError
from puzzles.uploads.workbooks import MOST_COLUMNS, read_workbook
from tests.puzzles.uploads.workbooks import archive, parts, saved, workbook

WORDS = [[word, "a clue"] for word in ("cat", "dog", "owl", "hen")]


def test_cells_read_as_a_spreadsheet_shows_them_and_rows_keep_their_numbers():
    rows = [["Moon", date(1969, 7, 20), time(20, 17)], [], [None, 7, 0.1 + 0.2, True, "#N/A"]]
    assert read_workbook(workbook(rows)).lines == [
        "Moon\t1969-07-20\t20:17:00",
        "",
        "\t7\t0.3\tTrue\t#N/A",
    ]


@given(st.lists(st.lists(st.text("aß猫 <&'\n", max_size=5), max_size=4), max_size=4))
def test_text_comes_out_as_openpyxl_put_it_in(rows):
    lines = ["\t".join(" ".join(cell.split()) for cell in row).rstrip("\t") for row in rows]
    assert read_workbook(workbook(rows)).text == "\n".join(lines).rstrip("\n")


@pytest.mark.parametrize(
    ("sheet", "text"),
    [
        (
            parts(strings="<si><r><t>sea </t></r><r><rPr><b/></rPr><t>otter</t></r></si>"),
            "sea otter",
        ),
        (parts(strings="<si><t>学校</t><rPh><t>ガッコウ</t></rPh></si>"), "学校"),
        (parts(strings="<si><t>a_x000D_b_x0000_c_xD800_</t></si>"), "a b c"),
        (parts("<row><c/><c t='inlineStr'><is><t>cat</t></is></c></row>"), "\tcat"),
        (parts("<row><c t='str'><f>A2</f><v>cat</v></c></row>"), "cat"),
        (parts("<x:row xmlns:x='x' r='2'><x:c r='B2'><x:v>1</x:v></x:c></x:row>"), "\n\t1"),
    ],
    ids=["rich text", "furigana", "escapes", "inline", "formula", "prefixes"],
)
def test_each_way_that_programs_write_a_cell_is_read(sheet, text):
    assert read_workbook(archive(sheet)).text == text


def test_the_open_sheet_is_read_and_the_others_are_mentioned():
    book = openpyxl.Workbook()
    book.active.append(["not this"])
    book.active = book.create_sheet("Week 2")
    for row in WORDS:
        book.active.append(row)
    sheet = read_workbook(saved(book))
    assert sheet.lines[0] == "cat\ta clue"
    assert "Only the sheet “Week 2”" in sheet.notes[0]


def test_an_empty_sheet_is_neither_read_nor_mentioned():
    sheet = read_workbook(workbook([], [["b4x4-a"]], []))
    assert (sheet.text, sheet.notes) == ("b4x4-a", [])


@pytest.mark.parametrize(
    ("data", "note"),
    [
        (workbook([["cat", "=A1"]]), "no saved result"),
        (workbook([["cat", *[None] * MOST_COLUMNS, "far"]]), "columns were read"),
        (archive(parts("<row hidden='1'><c><v>1</v></c></row>")), "hidden or filtered"),
    ],
    ids=["formula", "columns", "hidden"],
)
def test_what_its_owner_would_not_expect_is_noted(data, note):
    assert note in " ".join(read_workbook(data).notes)


@pytest.mark.parametrize(
    "rows",
    [
        "<row><c t='s'><v>9</v></c></row>",
        "<row><c t='s'><v>-1</v></c></row>",
        "<row r='inf'><c><v>1</v></c></row>",
        "<row><c><v>x</v></c></row>",
        "<row>",
    ],
)
def test_a_damaged_sheet_is_refused(rows):
    with pytest.raises(OptionError, match="could not be read as a workbook"):
        read_workbook(archive(parts(rows)))


@given(st.data())
def test_any_damage_to_the_file_gives_a_sheet_or_a_refusal(data):
    damaged = bytearray(archive(parts()))
    for _ in range(3):
        damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert read_workbook(bytes(damaged)).text == "cat"
    except OptionError as refusal:
        assert refusal.field == "file"  # noqa: PT017 (either outcome is right)
