"""The text of an uploaded word list, whether it was saved as text or as a workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing

from django.core.files.uploadedfile import UploadedFile

from crosswords.engine.reading.reader import MAX_CHARACTERS, MAX_LINES
from puzzles.engine.decoding import NotTextError, decode_text
from puzzles.engine.errors import OptionError

MAX_FILE_BYTES = 6_000_000
MAX_UNPACKED_BYTES = 60_000_000
MOST_COLUMNS = 20
MOST_COVER_ROWS = 3
_ZIP_SIGNATURE = b"PK\x03\x04"


def read_upload(upload: object) -> str:
    if not isinstance(upload, UploadedFile):
        raise OptionError("file", "Send the file as multipart form data, or its text as “words”.")
    data = upload.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise OptionError("file", f"The file is over {MAX_FILE_BYTES // 1_000_000} MB.")
    return text_of(data)


def text_of(data: bytes) -> str:
    """The kind of file is told by its content, since names are often wrong."""
    try:
        return _workbook_text(data) if data.startswith(_ZIP_SIGNATURE) else decode_text(data)
    except NotTextError as error:
        raise OptionError("file", error.detail) from None


def _workbook_text(data: bytes) -> str:
    try:
        _refuse_bomb(data)
        return _first_sheet_text(data)
    except OptionError:
        raise
    except Exception as error:
        # A damaged workbook can make openpyxl raise nearly anything.
        problem = "This file could not be read as a workbook. Save it as XLSX, CSV or plain text."
        raise OptionError("file", problem) from error


def _refuse_bomb(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise OptionError("file", "This workbook is too large. Save the list's sheet as CSV.")


def _first_sheet_text(data: bytes) -> str:
    """The sheet that was open when it was saved, unless that is only a cover."""
    import openpyxl  # Slow to import, and most requests never need it.

    texts = []
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        with closing(book):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
                sheet.reset_dimensions()  # Some programs record them wrongly.
                rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                lines = list(_lines(rows))
                texts.append("\n".join(lines).rstrip())
                if sum(map(bool, lines)) > MOST_COVER_ROWS:
                    return texts[-1]
    return max(texts, key=lambda text: text.count("\t"), default="")


def _lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    length = 0
    for number, row in enumerate(rows):
        line = "\t".join(map(_cell_text, row)).rstrip("\t")
        length += len(line)
        if length > MAX_CHARACTERS or (line and number >= MAX_LINES):
            raise OptionError("file", "This sheet is too long for a word list.")
        if number > MAX_LINES:
            return
        yield line


def _cell_text(value: object) -> str:
    text = "" if value is None else " ".join(str(value).replace("_x000D_", " ").split())
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text
