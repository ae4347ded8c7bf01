"""The text of an uploaded word list. `puzzles.uploads.reading` also says how it was read."""

from puzzles.uploads import reading
from puzzles.uploads.package import MAX_UNPACKED_BYTES
from puzzles.uploads.reading import MAX_FILE_BYTES
from puzzles.uploads.workbooks import MOST_COLUMNS, MOST_COVER_ROWS

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_UNPACKED_BYTES",
    "MOST_COLUMNS",
    "MOST_COVER_ROWS",
    "read_upload",
    "text_of",
]


def read_upload(upload: object) -> str:
    return reading.read_upload(upload).text


def text_of(data: bytes) -> str:
    return reading.read_file(data).text
