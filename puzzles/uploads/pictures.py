"""Opening a picture that someone has uploaded. Each refusal blames the field that is named."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from i18n.messages import phrase
from puzzles.engine.errors import OptionError

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
#: A JPEG can be decoded at an eighth of its size, and the others only whole.
MOST_JPEG_MEGAPIXELS = 65
MOST_MEGAPIXELS = 17


def check(data: bytes, field: str) -> None:
    """Refuse, by its header alone, what is too large or no picture."""
    if len(data) > MOST_BYTES:
        problem = phrase("The file is over %(megabytes)s MB.", megabytes=MOST_MEGABYTES)
        raise OptionError(field, problem)
    with _opened(data, field) as picture:
        most = MOST_JPEG_MEGAPIXELS if picture.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
        if picture.width * picture.height > most * 1_000_000:
            raise _too_large(field)


@contextmanager
def upright(data: bytes, field: str, least_side: int) -> Iterator[Image.Image]:
    """The right way up, at 8 bits a channel. A large JPEG is reduced, but not below that side."""
    # Importing WeasyPrint switches this on, and half a picture would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    with _opened(data, field) as picture:
        picture.draft("RGB", (least_side, least_side))
        ImageOps.exif_transpose(picture, in_place=True)
        # Converting would clip 16-bit greys to white.
        yield picture.point(lambda grey: grey / 257) if picture.mode.startswith("I") else picture


@contextmanager
def _opened(data: bytes, field: str) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as picture:
            yield picture
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_large(field) from None
    except UnidentifiedImageError:
        raise OptionError(field, phrase("The picture must be a PNG, JPEG or WebP file.")) from None
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        problem = phrase("The picture is damaged. Save it again, or try another.")
        raise OptionError(field, problem) from None


def _too_large(field: str) -> OptionError:
    problem = phrase(
        "The picture is too large. A JPEG may have %(jpeg)s megapixels, "
        "and a PNG or WebP %(other)s.",
        jpeg=MOST_JPEG_MEGAPIXELS,
        other=MOST_MEGAPIXELS,
    )
    return OptionError(field, problem)
