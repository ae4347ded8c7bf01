"""Joining PDFs with qpdf, which copies each page from disk as it writes."""

from collections.abc import Sequence
from pathlib import Path

import pikepdf


def join_pdfs(sources: Sequence[Path], target: Path) -> None:
    """The first file gives the whole its title."""
    job = pikepdf.Job(
        {
            "inputFile": str(sources[0]),
            "pages": [{"file": str(source)} for source in sources],
            "outputFile": str(target),
            "objectStreams": "generate",
            "removeUnreferencedResources": "no",
        }
    )
    job.run()
    if job.has_warnings:
        raise pikepdf.PdfError("A part of the book is damaged.")
