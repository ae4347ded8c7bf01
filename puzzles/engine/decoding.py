"""Text from a file's bytes, however an editor or spreadsheet saved them."""

import codecs
import re
import unicodedata

from puzzles.engine.code_pages import likeliest_code_page
from puzzles.engine.errors import RefusalError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet, document or archive",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "rich text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture",
}
_MOST_MARKS = 30
_SIGNS = re.compile(rf"[^\w\s\x00-\x7f]{{{_MOST_MARKS},}}")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b]")


class NotTextError(RefusalError):
    code = "not_text"

    def __init__(self, what: str) -> None:
        super().__init__(f"This file is {what}. Save it as plain text or CSV, in UTF-8.")


def decode_text(data: bytes) -> str:
    """The text in composed form (NFC), with no byte-order mark and every line ending in \\n."""
    for signatures, what in _SIGNATURES.items():
        if data.startswith(signatures):
            raise NotTextError(f"{what}, not plain text")
    # Old Windows tools end a file with Ctrl-Z, and some exports with NULs.
    text = _decode(data).replace("\ufeff", "").rstrip("\x1a\x00")
    if _CONTROLS.search(text) or (data and not data.strip(b"\x00")):
        raise NotTextError("not text")
    # Normalising takes time that grows with the square of a pile of accents.
    if any(sum(map(_is_mark, run)) > _MOST_MARKS for run in _SIGNS.findall(text)):
        raise NotTextError(f"damaged: it has over {_MOST_MARKS} accents in a row")
    return unicodedata.normalize("NFC", re.sub(r"\r\r\n|\r\n?", "\n", text))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _decode(data: bytes) -> str:
    declared = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    encoding = declared or _unmarked_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding or (code_page := likeliest_code_page(data)) is None:
            raise NotTextError("damaged, or not text") from None
    return data.decode(code_page)


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16 the high bytes of spaces, line ends and most alphabets are tiny; text's are not."""
    if len(data) % 2 or not re.search(rb"[\x00-\x08]", data.rstrip(b"\x00")):
        return None
    even, odd = (sum(byte <= 6 for byte in data[start::2]) for start in (0, 1))
    if min(even, odd) * 2 >= max(even, odd) or max(even, odd) * 40 < len(data):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
