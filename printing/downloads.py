"""Files as responses."""

import re
from io import BytesIO
from typing import IO

from django.http import FileResponse

_LONGEST_NAME = 80


def download(content: bytes | IO[bytes], name: str, extension: str) -> FileResponse:
    """An attachment, under a name that is safe on every system. No cache may keep it."""
    stem = re.sub(r'[\s"*/:<>?\\|.\u202a-\u202e\u2066-\u2069]+', " ", name)[:_LONGEST_NAME].strip()
    file = BytesIO(content) if isinstance(content, bytes) else content
    response = FileResponse(file, as_attachment=True, filename=f"{stem or 'puzzles'}.{extension}")
    response["Cache-Control"] = "private, no-store"
    return response
