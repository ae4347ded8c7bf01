"""Pages on the sheets that are printed: two to a side for folding, and with crop marks."""

from collections.abc import Iterable, Sequence

import pikepdf

from printing.engine.finish import SLUG

#: A mark stops this many points short of the cut, and of the edge that home printers cannot reach.
_CLEAR_OF_CUT = 4
_CLEAR_OF_EDGE = 12


def booklet_sides(pages: int) -> list[tuple[int, int]]:
    """The pages, from 0, on the left and right of each side. Those past the end are blank."""
    last = -(-pages // 4) * 4 - 1
    return [
        (side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)
    ]


def fold(pdf: pikepdf.Pdf, sheet: tuple[float, float], *, crop_marks: bool) -> None:
    """Replace the pages with the sides of a booklet, on sheets of that width and height."""
    pages = list(pdf.pages)
    _, _, width, height = map(float, pages[0].mediabox)
    left, bottom = sheet[0] / 2 - width, (sheet[1] - height) / 2
    trim = left, bottom, left + 2 * width, bottom + height
    marks = _marks(trim, folds=[sheet[0] / 2]) if crop_marks else ""
    for side in booklet_sides(len(pages)):
        forms, paints = pikepdf.Dictionary(), [marks]
        for half, index in enumerate(side):
            if index < len(pages):
                forms[f"/Page{index + 1}"] = pages[index].as_form_xobject()
                place = f"1 0 0 1 {left + half * width:.3f} {bottom:.3f} cm"
                paints.append(f"q {place} /Page{index + 1} Do Q")
        leaf = pdf.add_blank_page(page_size=sheet)
        leaf.obj.update({"/TrimBox": list(trim), "/Resources": pikepdf.Dictionary(XObject=forms)})
        leaf.obj.Contents = pdf.make_stream("\n".join(paints).encode())
    del pdf.pages[: len(pages)]


def add_crop_marks(pdf: pikepdf.Pdf) -> None:
    """Each sheet grows all round, and the page stays where its trim box says."""
    _, _, width, height = map(float, pdf.pages[0].mediabox)
    marks = pdf.make_stream(_marks((SLUG, SLUG, SLUG + width, SLUG + height)).encode())
    moved = pdf.make_stream(f"1 0 0 1 {SLUG} {SLUG} cm\n".encode())
    for page in pdf.pages:
        page.obj.Contents = [marks, moved, page.obj.Contents]
        page.obj.MediaBox = [0, 0, width + 2 * SLUG, height + 2 * SLUG]
        page.obj.TrimBox = page.obj.BleedBox = [SLUG, SLUG, SLUG + width, SLUG + height]


def _marks(trim: Sequence[float], folds: Sequence[float] = ()) -> str:
    left, bottom, right, top = trim
    near, far = _CLEAR_OF_CUT, SLUG - _CLEAR_OF_EDGE

    def upright(places: Iterable[float]) -> list[tuple[float, ...]]:
        ends = (bottom - near, bottom - far), (top + near, top + far)
        return [(x, start, x, end) for x in places for start, end in ends]

    ends = (left - near, left - far), (right + near, right + far)
    level = [(start, y, end, y) for y in (bottom, top) for start, end in ends]
    cuts = _strokes([*upright([left, right]), *level])
    dashed = f"[2 2] 0 d {_strokes(upright(folds))}" if folds else ""
    return f"q 0 G 0.5 w {cuts} {dashed} Q\n"


def _strokes(lines: Iterable[tuple[float, ...]]) -> str:
    return " ".join("{:.3f} {:.3f} m {:.3f} {:.3f} l".format(*line) for line in lines) + " S"
