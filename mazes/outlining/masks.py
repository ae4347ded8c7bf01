"""A mask, white where the shape is, as rows of `#` and `.`."""

from PIL import Image

#: On an outline's longer side: two for each cell of the largest maze.
MOST_DOTS = 400

_MARKS = b"." * 128 + b"#" * 128


def as_rows(mask: Image.Image) -> list[str]:
    """Without the empty margin, and no larger than an outline may be."""
    mask = mask.crop(mask.getbbox())
    mask.thumbnail((MOST_DOTS, MOST_DOTS), Image.Resampling.BOX)
    dots = mask.tobytes().translate(_MARKS).decode()
    return [dots[at : at + mask.width] for at in range(0, len(dots), mask.width)]
