"""Puzzles as a ZIP of SVGs, for people who lay out their own books."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from printing.engine.figures import Figure
from puzzles.engine.shapes import TextBlock
from puzzles.engine.svg import to_svg

_LONGEST_CODE = 80


def render_zip(figures: Mapping[int, Figure], folder: str) -> bytes:
    """Each numbered figure's drawing, with a text file beside one that has clues."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for number, figure in figures.items():
            caption, sheet = figure.caption, figure.sheet
            stem = f"{folder}/{number:04}-{caption.code[:_LONGEST_CODE]}"
            picture = to_svg(sheet.drawing, title=f"{caption.name} {caption.code}")
            archive.writestr(f"{stem}.svg", picture)
            if sheet.text:
                archive.writestr(f"{stem}.txt", "\n".join(map(_as_text, sheet.text)))
    return content.getvalue()


def join_zips(sources: Iterable[Path], target: Path, table: bytes) -> None:
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=5) as whole:
        whole.writestr("codes.csv", table)
        for source in sources:
            with ZipFile(source) as part:
                for name in part.namelist():
                    whole.writestr(name, part.read(name))


def _as_text(block: TextBlock) -> str:
    items = (f"{label}\t{text}" if label else str(text) for label, text in block.items)
    return "\n".join([str(block.heading), *items, ""])
