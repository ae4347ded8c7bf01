import pytest

from printing.code_lists import ListError, read_text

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
        ("just a title", "no codes"),
        ("b3x3-a\n" * 9, "And 4 more."),
        ("a,b,c\n" * 20_000, "too much besides codes"),
    ],
    ids=range(10),
)
def test_a_bad_code_is_named_with_its_line(text, named):
    with pytest.raises(ListError) as raised:
        read_text(text)
    assert named in raised.value.detail
