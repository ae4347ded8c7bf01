"""Text from a file's bytes, however an editor or spreadsheet saved them."""

import codecs
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from i18n.messages import Message, phrase, sentences
from puzzles.engine.code_pages import CODE_PAGES, accented_words, guess_code_page
from puzzles.engine.errors import OptionError, RefusalError

#: Python's codec for each encoding that a person may choose.
CODECS = {
    "utf-8": "utf-8",
    "utf-16le": "utf-16-le",
    "utf-16be": "utf-16-be",
    **{page.name: codec for codec, page in CODE_PAGES.items()},
}
_OTHER_NAMES = {
    **{codec: name for name, codec in CODECS.items()},
    **dict.fromkeys(("gb2312", "cp936"), "gbk"),
    **dict.fromkeys(("iso-8859-1", "latin-1", "latin1"), "windows-1252"),
    **dict.fromkeys(("shift-jis", "sjis"), "shift_jis"),
    "utf8": "utf-8",
}
_SAMPLE_LENGTH = 24

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): phrase(
        "This file is a spreadsheet, document or archive, not plain text."
    ),
    (b"%PDF-",): phrase("This file is a PDF, not plain text."),
    (b"{\\rtf",): phrase("This file is rich text, not plain text."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): phrase(
        "This file is a picture, not plain text."
    ),
}
_MOST_MARKS = 30
_SIGNS = re.compile(rf"[^\w\s\x00-\x7f]{{{_MOST_MARKS},}}")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b]")


class NotTextError(RefusalError):
    code = "not_text"

    def __init__(self, what: str) -> None:
        """`what` is a whole `Message`, or English words that follow "This file is"."""
        problem = what if isinstance(what, Message) else f"This file is {what}."
        super().__init__(sentences([problem, phrase("Save it as plain text or CSV, in UTF-8.")]))


@dataclass(frozen=True)
class Decoded:
    #: With its accents as they were saved, so that `recode` can get the bytes back.
    as_saved: str
    #: The legacy code page that it was in. Empty for Unicode.
    code_page: str = ""
    in_doubt: bool = False

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", self.as_saved)


def decode_text(data: bytes) -> str:
    """The text in composed form (NFC), with no byte-order mark and every line ending in \\n."""
    return decode(data).text


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Read in that one of `CODECS`, or else the likeliest. A byte-order mark overrules both."""
    for signatures, what in _SIGNATURES.items():
        if data.startswith(signatures):
            raise NotTextError(what)
    text, codec, in_doubt = _decode(data, encoding)
    # Old Windows tools end a file with Ctrl-Z, and some exports with NULs.
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if data and not data.strip(b"\x00"):
        raise NotTextError(phrase("This file is not text."))
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise NotTextError(
            phrase(
                "This file is not text: line %(line)s has the control code U+%(control)s.",
                line=line,
                control=f"{ord(control[0]):04X}",
            )
        )
    # Normalising takes time that grows with the square of a pile of accents.
    if any(sum(map(_is_mark, run)) > _MOST_MARKS for run in _SIGNS.findall(text)):
        raise NotTextError(
            phrase("This file is damaged: it has over %(most)s accents in a row.", most=_MOST_MARKS)
        )
    code_page = CODE_PAGES[codec].name if codec in CODE_PAGES else ""
    return Decoded(re.sub(r"\r\r\n|\r\n?", "\n", text), code_page, in_doubt)


def encoding_named(given: object) -> str:
    """The key in `CODECS` for any usual name of an encoding; empty for none or `auto`."""
    name = given.strip().lower() if isinstance(given, str) else given
    if name in (None, "", "auto"):
        return ""
    if isinstance(name, str) and (name := _OTHER_NAMES.get(name, name)) in CODECS:
        return name
    raise OptionError(
        "encoding", phrase("Encoding must be one of: %(names)s.", names=["auto", *CODECS])
    )


def recode(text: str, read_as: str, code_page: str) -> str:
    """Text that was read in the wrong code page, as it reads in the right one.

    A line that cannot have come from the file was typed since, and stays as it is.
    """
    lines = text.split("\n")
    for index, line in enumerate(lines):
        with suppress(UnicodeError):
            lines[index] = line.encode(CODECS[read_as]).decode(CODECS[code_page])
    return "\n".join(lines)


def other_readings(text: str, read_as: str) -> dict[str, str]:
    """How the first accented words look in each code page that `recode` could go to and from."""
    data = text.encode(CODECS[read_as], "ignore")
    words, samples = accented_words(data), {}
    for codec, page in CODE_PAGES.items():
        with suppress(UnicodeError):
            if data.decode(codec).encode(codec) == data:
                samples[page.name] = words.decode(codec, "ignore")[:_SAMPLE_LENGTH]
    return samples


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _decode(data: bytes, encoding: str) -> tuple[str, str, bool]:
    """The text, its codec, and whether that is in doubt."""
    declared = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    codec = declared or CODECS.get(encoding) or _unmarked_utf16(data)
    try:
        return data.decode(codec or "utf-8"), codec or "utf-8", False
    except UnicodeDecodeError as error:
        if encoding and not declared:
            line = data.count(b"\n", 0, error.start) + 1
            problem = phrase(
                "Line %(line)s of this file is not in %(encoding)s. Choose another encoding.",
                line=line,
                encoding=encoding,
            )
            raise OptionError("encoding", problem) from None
        if codec or (guess := guess_code_page(data)) is None:
            raise NotTextError(phrase("This file is damaged, or not text.")) from None
    return data.decode(guess.code_page), guess.code_page, guess.in_doubt


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16 the high bytes of spaces, line ends and most alphabets are tiny; text's are not."""
    if len(data) % 2 or not re.search(rb"[\x00-\x08]", data.rstrip(b"\x00")):
        return None
    even, odd = (sum(byte <= 6 for byte in data[start::2]) for start in (0, 1))
    if min(even, odd) * 2 >= max(even, odd) or max(even, odd) * 40 < len(data):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"
