"""The text of an uploaded list, whether it was saved as text or as a workbook."""

from dataclasses import dataclass

from django.core.files.uploadedfile import UploadedFile

from i18n.messages import phrase
from puzzles import slow_work
from puzzles.engine.code_pages import CODE_PAGES
from puzzles.engine.decoding import CODECS, Decoded, NotTextError, decode, encoding_named
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import Json
from puzzles.uploads.workbooks import read_workbook

MAX_FILE_BYTES = 6_000_000
_ZIP_SIGNATURE = b"PK\x03\x04"

ENCODING_SCHEMA: Json = {
    "type": "string",
    "enum": ["auto", *CODECS],
    "default": "auto",
    "description": "The encoding of an uploaded text file.",
}


@dataclass(frozen=True)
class Upload(Decoded):
    #: What a workbook's reader left out.
    notes: tuple[str, ...] = ()

    @property
    def warnings(self) -> list[str]:
        """All that the sender of an API request should be told."""
        if not self.in_doubt:
            return list(self.notes)
        return [
            phrase(
                "The file’s encoding is in doubt. It was read as %(code_page)s (%(alphabet)s). "
                "If its letters are wrong, give `encoding`, or save it as UTF-8.",
                code_page=self.code_page,
                alphabet=CODE_PAGES[CODECS[self.code_page]].label,
            )
        ]


def read_upload(upload: object, encoding: object = None, *, field: str = "file") -> Upload:
    """Takes a request's fields as they came. A refusal blames `field`, or `encoding`."""
    chosen = encoding_named(encoding)
    if not isinstance(upload, UploadedFile):
        raise OptionError(
            field, phrase("Send the file as multipart form data, or send its text instead.")
        )
    upload.seek(0)
    data = upload.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise OptionError(
            field, phrase("The file is over %(megabytes)s MB.", megabytes=MAX_FILE_BYTES // 1000000)
        )
    try:
        return slow_work.run(read_file, data, chosen)
    except OptionError as error:
        error.field = field if error.field == "file" else error.field
        raise


def read_file(data: bytes, encoding: str = "") -> Upload:
    """The kind of file is told by its content, since names are often wrong."""
    if data.startswith(_ZIP_SIGNATURE):
        sheet = read_workbook(data)
        return Upload(sheet.text, notes=tuple(sheet.notes))
    try:
        decoded = decode(data, encoding)
    except NotTextError as error:
        raise OptionError("file", error.detail) from None
    return Upload(decoded.as_saved, decoded.code_page, decoded.in_doubt)
