"""Finding a board's rows in pasted text, among whatever a program or a person put round them."""

import re
import unicodedata
from typing import NamedTuple

#: Zero-width characters, and the marks that turn a digit into an emoji.
_INVISIBLE = {"Cf", "Mn", "Me"}
_DIGIT_NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
#: Emoji as chat apps spell them.
_EMOJI = {
    **{f":{name}:": str(digit) for digit, name in enumerate(_DIGIT_NAMES)},
    ":bomb:": "💣",
    ":boom:": "💥",
    ":white_large_square:": "⬜",
    ":black_large_square:": "⬛",
    ":blue_square:": "🟦",
}
_SAME = str.maketrans("'`“”‘’│┃║", '""""""|||')
_SPOILERS = re.compile(r"(\|\|[^|]+\|\| *)+")
#: A code fence, a spreadsheet's separator hint, or a table's border.
_FRAME = re.compile(r'"""[a-z]*|sep=.|\+[-=+]+|[─-╿]+|={3,}|\|( ?:?-{2,}:? ?\|){2,}')
#: Three letters together, unless all of them stand for cells.
_WORD = re.compile(r"(?![xmoXMOBF]{3})[^\W\d_]{3}")
_QUOTED = re.compile(r'"([^"]*)"')
_ONE_CELL = re.compile(r".?|-1|-?[0-9]\.0+(E\+00)?")
_ROW_BREAK = re.compile(r"/|\] ?,? *\[")


class Line(NamedTuple):
    """`number` counts from 1, as an editor does."""

    number: int
    text: str


def board_lines(text: str) -> tuple[list[Line], list[Line]]:
    """The lines from a board's first to its last, and the borders and words that are left out."""
    lines = [Line(number, _plain(line)) for number, line in enumerate(text.splitlines(), 1)]
    frames = {line for line in lines if _FRAME.fullmatch(line.text.strip())}
    words = {line for line in lines if _WORD.search(line.text)}
    others = frames | words
    marked = [line.number for line in lines if line not in others and line.text.strip()]
    if not marked:
        return [line for line in lines if line not in frames], sorted(frames)
    # Words between rows stay, to be refused: they may part two boards.
    outside = {line for line in others if not marked[0] < line.number < marked[-1]}
    left_out = frames | outside
    return [line for line in lines if line not in left_out], sorted(left_out)


def rows_of(lines: list[Line]) -> list[Line]:
    """Each row without its brackets and quotes. A line may hold several."""
    return [Line(number, row) for number, text in lines for row in _rows_in(text)]


def _plain(line: str) -> str:
    line = unicodedata.normalize("NFKC", line).translate(_SAME)
    line = "".join(each for each in line if unicodedata.category(each) not in _INVISIBLE)
    line = re.sub(r":[a-z_]+:", lambda name: _EMOJI.get(name[0], name[0]), line)
    return re.sub(r"[| ]", "", line) if _SPOILERS.fullmatch(line.strip()) else line


def _rows_in(line: str) -> list[str]:
    strings = _QUOTED.findall(line)
    is_list = strings and not _QUOTED.sub("", line).strip("[], \t")
    if is_list and not any(map(_ONE_CELL.fullmatch, strings)):
        return [row for string in strings for row in string.split("/")]
    rows = _ROW_BREAK.split(line.replace('"', ""))
    if len(rows) == 1 and not re.search(r"[\[\]]", line):
        return rows
    bare = (row.lstrip("[ ").replace("],", "]").rstrip("] ") for row in rows)
    return [row for row in bare if row]
