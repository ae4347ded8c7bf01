import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printing.code_lists import ListError, list_in_text, read_text

# Where a space may or may not end a code, the site looks for the puzzles that it knows.
pytestmark = pytest.mark.django_db

A, B = "b20x15-k3j9x2", "p8x8-mn4pq7"
SAME_LISTS = {
    "plain": f"{A}\n{B}",
    "windows": f"\ufeff{A}\r\n\r\n{B}\r\n",
    "old mac": f"{A}\r{B}\r",
    "one line": f"{A}, {B}",
    "spaces": f"{A} {B}",
    "header": f"Code\n{A}\n{B}",
    "title and header": f"Class 3B, week 12\n\nName;Maze code;Note\nAda;{A};\n;;\nBen;{B};b9x9-old",
    "unnamed columns": f"Имя\tКод\nАда\t{A}\t15x15\nБен\t{B}\teasy",
    "quoted": f'"name","code"\n"Lovelace, Ada","{A}"\n"two\nlines","{B}"',
    "excel": f"sep=;\n#;code\n1;{A}\n#;code\n2;{B}",
    "padded": f",,\n,code,\n,{A},\n,,\n,{B},",
    "numbered": f"1. {A} easy\n2) {B} (hard)",
    "bulleted": f"- {A}\n• {B}.",
    "links": f"{A},https://example.org/play/{A}/\nhttps://example.org/play/{B}/?from=chat",
    "word processor": "B20×15–K3J9X2\n“p8 x 8 - mn4 pq7”",
    "chat": f"```text\n{A}\n---\n{B}\n```",
    "comments": f"# week 1\n{A}\n# week 2\n{B}",
    "error in another column": f"number,code\n#N/A,{A}\n2,{B}",
    "error in another column, no header": f"#REF!,{A}\n#ЗНАЧ!,{B}",
    "numbered with #": f"#1 {A}\n#2,{B}",
    "another kind of code": f"Class code,Maze code\n4B,{A}\n4B,{B}",
    "another kind of code, plainly named": f"Code,Puzzle link\n4B,{A}\n4B,{B}",
    "only another kind of code is named": f"Post code,Puzzle\nN1 9GU,{A}\nE8 1DY,{B}",
    "the plain name wins": f"Old code,code\nb9x9-old,{A}\nb8x8-old,{B}",
    "a column for each day": f"Name,Code 1,Code 2\nAda,{A},{B}",
    "named in Russian": f"Имя;Код;Было\nАда;{A};b9x9-old\nБен;{B};",
    "ditto marks": f'code,class\n{A},"\n{B},"',
    "a quote that never closes": f'code,note\n{A},"easy\n{B},hard',
    "markdown": f"| Name | **Code** |\n|---|---|\n| Ada | `{A}` |\n| Ben | `{B}` |",
    "two tables": f"name,code\nAda,{A}\n\ncode;name\n{B};Ben",
    "a code added below a table": f"name,code\nAda,{A}\n{B}",
    "a title that speaks of codes": f"Maze codes\nName,Code\nAda,{A}\nBen,{B}",
    "sections": f"Easy:\n{A}\n\nHard:\n{B}",
    "two titles": f"Maze codes\nWeek 12\n{A}\n{B}",
}


@pytest.mark.parametrize("text", SAME_LISTS.values(), ids=SAME_LISTS)
def test_a_list_gives_the_same_codes_however_it_was_saved(text):
    assert [line.code for line in read_text(text)] == [A, B]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"{A}\n\nb99x15-abc\n{B}", "Line 3, “b99x15-abc”"),
        (f"z9x9-abc\n{A}", "Line 1, “z9x9-abc”"),
        (f"b20x15\n{A}", "Line 1, “b20x15”"),
        (f"{A}\nhello", "Line 2, “hello”"),
        (f"{A}, b3x3-abc", "Line 1, “b3x3-abc”"),
        (f"Title\nname;code\nAda;{A}\nBen;oops", "Line 4, “oops”"),
        (f"{A}\nb4x4-\ud800", "Line 2, “b4x4-\ufffd”"),
        (f"Code\nb2Ox15-k3j9x2\n{A}\n#N/A\n{B}", "Line 2, “b2Ox15-k3j9x2”"),
        (f"Code\nb2Ox15-k3j9x2\n{A}\n#N/A\n{B}", "Line 4, “#N/A”: This is a spreadsheet’s"),
        (f"Code\noops\n{A}", "Line 2, “oops”"),
        (f"20x15-k3j9x2\n{A}", "Line 1, “20x15-k3j9x2”"),
        (f"sudoku-easy-k3j9x2\n{A}", "Line 1, “sudoku-easy-k3j9x2”"),
        (f"Ada,#NV\nBen,{A}", "Line 1, “#NV”"),
        (f"{A}\n########", "Line 2, “########”"),
        (f"Ada,{A}\nBartholomew Jones,oops", "Line 2, “oops”"),
        (f"Ada,{A}\nBen,", "Line 2, “Ben,”: This row has no code"),
        (f"name,code\nAda,{A}\nBen,no code", "Line 3, “no code”"),
        (f"name,code,note\nAda,{A}\nBen,,{B}", f"Line 3, “{B}”: Move this"),
        (f'name,code\n"two\nlines",{A}\nBen,oops', "Line 4, “oops”"),
        ("b4x4-a b3x3-b", "Line 1, “b3x3-b”"),
        ("just a title", "no codes"),
        ("b3x3-a\n" * 9, "And 4 more."),
        ("a,b,c\n" * 20_000, "too much besides codes"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_code_is_named_with_its_line(text, named):
    with pytest.raises(ListError) as raised:
        read_text(text)
    assert named in raised.value.detail


def test_whatever_is_not_printed_is_accounted_for_by_line():
    text = (
        f"Class 3B\nname,code,last week\n# to do\nAda,{A},b9x9-old\nBen,,\n\n"
        f"# Cy,b8x8-ill\nDi,{B} easy,"
    )
    found = list_in_text(text)
    assert [(line.number, line.code) for line in found.lines] == [(4, A), (8, B)]
    assert [remark[:3] for remark in found.left_out] == [
        (1, "Class 3B", "title"),
        (2, "name,code,last week", "header"),
        (3, "# to do", "comment"),
        (4, "b9x9-old", "other_column"),
        (5, "Ben,,", "no_code"),
        (7, "# Cy,b8x8-ill", "commented_code"),
        (8, "easy", "beside"),
    ]


CELLS = st.sampled_from(
    [A, B, "", "code", "Class code", "#N/A", "# note", "oops", "b3x3-a", "7", '"', "Jones, Ada"]
)


@given(st.lists(st.lists(CELLS, max_size=4), max_size=6), st.sampled_from(",;\t"))
def test_no_line_with_a_letter_goes_unmentioned(rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(rows)
    found = list_in_text(saved.getvalue())
    mentioned = {each[0] for each in [*found.lines, *found.left_out, *found.problems]}
    assert mentioned >= {n for n, row in enumerate(rows, 1) if any(map(str.isalpha, "".join(row)))}


def test_a_list_on_one_line_keeps_its_repeats():
    assert [line.code for line in read_text(f"{A}, {B}, {A}")] == [A, B, A]


@pytest.mark.parametrize(
    ("line", "reason"), [("-", "no_code"), ("???,", "no_code"), (f"{B},{B}", "repeat")]
)
def test_a_gap_or_a_doubled_code_is_named_by_its_line(line, reason):
    (remark,) = list_in_text(f"{A}\n{line}\n{A}").left_out
    assert (remark.line, remark.reason, remark.matters) == (2, reason, True)


@pytest.mark.parametrize(("line", "advice"), [("Hard", "put # before it"), ("2.", "has no code")])
def test_a_line_that_is_nothing_like_a_code_gets_advice_that_fits_it(line, advice):
    with pytest.raises(ListError, match=f"Line 2.*{advice}"):
        read_text(f"{A}\n{line}\n{B}")
