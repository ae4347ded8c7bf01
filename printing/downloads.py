"""Files as responses."""

import re
from io import BytesIO
from typing import IO

from django.http import FileResponse

from i18n.messages import phrase
from printing import files
from printing.covers.making import order_cover
from printing.models import PrintOrder
from printing.rendering.tables import codes_as_csv
from puzzles.engine.errors import NotFoundError

CONTENT_TYPES = {
    "pdf": "application/pdf",
    "zip": "application/zip",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_LONGEST_NAME = 80
_BLOCK_BYTES = 256 * 1024


def download(content: bytes | IO[bytes], name: str, extension: str) -> FileResponse:
    """An attachment, under a name that is safe on every system. No cache may keep it."""
    stem = re.sub(r'[\s"*/:<>?\\|.\u202a-\u202e\u2066-\u2069]+', " ", name)[:_LONGEST_NAME].strip()
    file = BytesIO(content) if isinstance(content, bytes) else content
    filename = f"{stem or 'puzzles'}.{extension}"
    response = FileResponse(
        file, as_attachment=True, filename=filename, content_type=CONTENT_TYPES[extension]
    )
    response.block_size = _BLOCK_BYTES
    response["Cache-Control"] = "private, no-store"
    return response


def download_order(order: PrintOrder, extension: str) -> FileResponse:
    """The order's PDF, ZIP or cover, or its codes as CSV."""
    if extension == "csv":
        return download(codes_as_csv(order), str(order), extension)
    if extension == "cover":
        name = phrase("%(title)s (cover)", title=str(order)[: _LONGEST_NAME - 20])
        return download(order_cover(order), str(name), "pdf")
    if extension != order.format:
        raise NotFoundError(
            phrase(
                "This order is a %(format)s, not a %(asked)s.",
                format=order.format.upper(),
                asked=extension.upper(),
            )
        )
    return download(files.open_finished(order), str(order), extension)
