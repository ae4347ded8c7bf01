"""The last two steps: drawing runs of pages, and binding them into the finished file."""

import shutil
from collections.abc import Mapping, Sequence
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.files.storage import default_storage
from django.utils import timezone

from printing import files, listed
from printing.engine.figures import Figure
from printing.engine.frames import title_page
from printing.engine.layout import Leaf, Section
from printing.figures import figure_of, section_of
from printing.models import Part, Status
from printing.rendering.archives import join_zips, render_zip
from printing.rendering.binding import join_pdfs
from printing.rendering.pdf import render_pdf
from printing.rendering.tables import codes_as_csv
from printing.workers.parts import Outcome, Step


def draw(part: Part) -> Outcome:
    order, leaves = part.order, [Leaf(*values) for values in part.task["leaves"]]
    section = section_of(order.design, keys=part.task["keys"])
    indexes = [index for leaf in leaves for index in leaf.figures]
    puzzles = listed.puzzles_for([order.codes[index] for index in indexes])
    figures = {
        index + 1: figure_of(puzzle, index + 1, section)
        for index, puzzle in zip(indexes, puzzles, strict=True)
    }
    if order.format == "zip":
        content = render_zip(figures, "keys" if section.keys else "puzzles")
    else:
        content = _pdf(part, section, leaves, figures)
    return Outcome(file=files.save(order.pk, f"{part.lease}.part", BytesIO(content)))


def bind(part: Part) -> Outcome:
    order = part.order
    names = order.parts.filter(step=Step.DRAW).order_by("position").values_list("file", flat=True)
    with TemporaryDirectory(prefix="mazesite-print-") as folder:
        sources, whole = [_fetch(name, Path(folder)) for name in names], Path(folder, "whole")
        if order.format == "zip":
            join_zips(sources, whole, codes_as_csv(order))
        else:
            join_pdfs(sources, whole)
        with whole.open("rb") as content:
            name = files.save(order.pk, f"{part.lease}.{order.format}", content)
        size = whole.stat().st_size
    expires_at = timezone.now() + timedelta(days=settings.PRINT_KEEP_DAYS)
    changes = {"status": Status.DONE, "progress": 1, "size": size, "expires_at": expires_at}
    return Outcome(file=name, changes={**changes, "file": name})


def _pdf(
    part: Part, section: Section, leaves: Sequence[Leaf], figures: Mapping[int, Figure]
) -> bytes:
    order, design = part.order, section.design
    opens_book = design.title_page and part.position == 0
    pages = [title_page(design, order.contents, section.ruler)] if opens_book else []
    for leaf in leaves:
        pages += section.pages(leaf, [figures[index + 1] for index in leaf.figures])
    return render_pdf(pages, design, str(order))


def _fetch(name: str, folder: Path) -> Path:
    path = folder / Path(name).name
    with default_storage.open(name) as source, path.open("wb") as copy:
        shutil.copyfileobj(source, copy)
    return path
