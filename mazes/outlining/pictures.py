"""The shape in an uploaded picture: whatever stands out from its background."""

import re

from PIL import Image, ImageChops, ImageFilter

from i18n.messages import phrase
from mazes.outlining.backgrounds import background_of
from mazes.outlining.masks import as_rows
from puzzles.engine.errors import OptionError
from puzzles.uploads.pictures import upright

#: The threshold that parts shape from background where they differ most.
EVEN = 50
NONE_CHOSEN = phrase("Choose a picture, and wait until its cells are shown.")

_WORKING_SIDE = 400
#: Of 255. A smaller difference is the grain of paper or of JPEG.
_LEAST_CONTRAST = 20
#: A patch this many times smaller than the largest is a speck, and must not widen the frame.
_SPECK = 150

#: A row, and the start and end of a stretch of the shape in it.
_Run = tuple[int, int, int]


def rows_of(data: bytes, *, threshold: int = EVEN, invert: bool = False) -> list[str]:
    strength = _strength(_decoded(data))
    histogram = strength.histogram()
    levels = [level for level, count in enumerate(histogram) if count]
    if levels[-1] - levels[0] < _LEAST_CONTRAST:
        raise _refusal(phrase("No shape stands out in this picture. Try a dark shape on white."))
    cut = _cut(histogram, threshold)
    mask = _without_specks(strength.point(lambda level: 255 * ((level > cut) != invert)))
    rows = as_rows(mask) if mask.getbbox() else []
    if not any("#" in row for row in rows):
        raise _refusal(phrase("Nothing is left of the picture. Move the threshold."))
    return rows


def _decoded(data: bytes) -> Image.Image:
    """Small, upright, and as RGBA."""
    with upright(data, "picture", _WORKING_SIDE) as picture:
        small = picture.convert("RGBA")
    small.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    return small


def _strength(picture: Image.Image) -> Image.Image:
    """How surely each pixel is of the shape, from 0 to 255."""
    alpha = picture.getchannel("A")
    solid = alpha.point(lambda level: 255 * (level > 127))
    # A cut-out is its own shape, whatever its colours. A mere clear margin or corner is not.
    if (box := solid.getbbox()) is None or solid.crop(box).histogram()[0] > _area(box) // 10:
        return alpha
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    colours = on_white.crop(box).convert("RGB")
    red, green, blue = ImageChops.difference(colours, background_of(colours)).split()
    strength = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    if solid.histogram()[0] and not any(strength.histogram()[_LEAST_CONTRAST:]):
        return alpha
    # In pixel art a single dot matters. In a photo it is noise.
    is_photo = max(picture.size) > _WORKING_SIDE // 2
    return strength.filter(ImageFilter.MedianFilter(3)) if is_photo else strength


def _area(box: tuple[int, int, int, int]) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _cut(histogram: list[int], threshold: int) -> int:
    """The strength above which a pixel is of the shape. Otsu's method finds it for EVEN."""
    count, total = sum(histogram), sum(level * each for level, each in enumerate(histogram))
    spreads, below, sum_below = {}, 0, 0
    for level, each in enumerate(histogram):
        below, sum_below = below + each, sum_below + level * each
        if 0 < below < count:
            spreads[level] = (total * below - sum_below * count) ** 2 // (below * (count - below))
    best = [level for level, spread in spreads.items() if spread == max(spreads.values())]
    even = (best[0] + best[-1]) // 2
    farthest = min(spreads) if threshold > EVEN else max(spreads)
    return even + (farthest - even) * abs(threshold - EVEN) // EVEN


def _without_specks(mask: Image.Image) -> Image.Image:
    patches = _patches(mask)
    sizes = [sum(end - start for _, start, end in patch) for patch in patches]
    least = max(sizes, default=0) // _SPECK
    for patch, size in zip(patches, sizes, strict=True):
        for row, start, end in patch if size < least else ():
            mask.paste(0, (start, row, end, row + 1))
    return mask


def _patches(mask: Image.Image) -> list[list[_Run]]:
    """Runs that touch, corners included."""
    dots, width = mask.tobytes(), mask.width
    unseen = [
        {found.span() for found in re.finditer(rb"\xff+", dots[at : at + width])}
        for at in range(0, len(dots), width)
    ]
    patches = []
    for first_row, spans in enumerate(unseen):
        while spans:
            patch = [(first_row, *spans.pop())]
            for row, start, end in patch:
                for near in {max(row - 1, 0), min(row + 1, mask.height - 1)}:
                    touching = {
                        span for span in unseen[near] if span[0] <= end and start <= span[1]
                    }
                    unseen[near] -= touching
                    patch += [(near, *span) for span in touching]
            patches.append(patch)
    return patches


def _refusal(problem: str) -> OptionError:
    return OptionError("picture", problem)
