"""Making one finished file of an order's parts, with its metadata, bookmarks and imposition."""

import zlib
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import cast

import pikepdf
from PIL import Image

from printing.engine.design import PAPERS, Design
from printing.engine.plans import Bookmark
from printing.rendering import imposition
from printing.rendering.checklist import measure_checklist
from puzzles.engine.kind import Json


def finish_pdf(
    sources: Sequence[Path],
    target: Path,
    design: Design,
    title: str,
    bookmarks: Sequence[Bookmark] = (),
) -> list[Json]:
    """Gives the printer's checklist, as it is stored. qpdf reads each page only as it writes."""
    with ExitStack() as stack:
        book, *others = (stack.enter_context(pikepdf.open(source)) for source in sources)
        for part in others:
            book.pages.extend(part.pages)
        _impose(book, design, bookmarks)
        describe(book, design, title)
        if design.printer:
            _flatten(book)
        book.save(target, object_stream_mode=pikepdf.ObjectStreamMode.generate)
        if any(part.get_warnings() for part in (book, *others)):
            raise pikepdf.PdfError("A part of the book is damaged.")
    return measure_checklist(target, design, design.rules) if design.rules else []


def _impose(book: pikepdf.Pdf, design: Design, bookmarks: Sequence[Bookmark]) -> None:
    if design.booklet:
        sides = imposition.booklet_sides(len(book.pages))
        side_of = {page + 1: side for side, pages in enumerate(sides, 1) for page in pages}
        bookmarks = [mark._replace(page=side_of[mark.page]) for mark in bookmarks]
        paper = PAPERS[design.paper]
        imposition.fold(book, (paper.height, paper.width), crop_marks=design.crop_marks)
    elif design.crop_marks:
        imposition.add_crop_marks(book)
    if bookmarks:
        _add_bookmarks(book, bookmarks)


def _add_bookmarks(book: pikepdf.Pdf, bookmarks: Sequence[Bookmark]) -> None:
    with book.open_outline() as outline:
        levels = [outline.root]
        for title, page, depth in bookmarks:
            item = pikepdf.OutlineItem(str(title), page - 1)
            del levels[depth + 1 :]
            levels[-1].append(item)
            levels.append(item.children)


def describe(book: pikepdf.Pdf, design: Design, title: str) -> None:
    book.docinfo.Title = str(title)
    for key, value in {"/Author": design.author, "/Subject": design.subtitle}.items():
        if value:
            book.docinfo[key] = value
    book.Root.Lang = design.language
    preferences = book.Root.ViewerPreferences = pikepdf.Dictionary(DisplayDocTitle=True)
    if design.booklet or design.crop_marks:
        preferences.PrintScaling = pikepdf.Name("/None")
    if design.booklet:
        preferences.Duplex = pikepdf.Name.DuplexFlipShortEdge
    elif design.printer and len(book.pages) > 1:
        # As the bound book opens: the first page alone, on the right.
        book.Root.PageLayout = pikepdf.Name.TwoPageRight


def _flatten(book: pikepdf.Pdf) -> None:
    """Coloured emoji are pictures with clear corners, which printers refuse. They go on white."""
    for each in book.objects:
        if isinstance(each, pikepdf.Stream) and "/SMask" in each:
            mask = pikepdf.PdfImage(cast(pikepdf.Stream, each.SMask)).as_pil_image()
            del each.SMask
            picture = pikepdf.PdfImage(each).as_pil_image().convert("RGB")
            flat = Image.new("RGB", picture.size, "white")
            flat.paste(picture, mask=mask.resize(picture.size))
            each.write(zlib.compress(flat.tobytes()), filter=pikepdf.Name.FlateDecode)
            each.ColorSpace = pikepdf.Name.DeviceRGB
