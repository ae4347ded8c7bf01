"""A player's own shape, from letters, a picture or painted cells, as an `Outline`.

Fonts and image libraries change, so this is done once, and only the outline is kept.
"""

import re
from collections.abc import Mapping

from django.core.files.uploadedfile import UploadedFile

from i18n.messages import phrase
from mazes.engine.graph_codes import RECTANGLE
from mazes.engine.outlines import Outline
from mazes.outlining import letters, pictures
from mazes.outlining.masks import MOST_DOTS
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.engine.options import FlagOption, NumberOption, TextOption, read_options
from puzzles.uploads.pictures import MOST_BYTES, check

SHAPE_TEXT = TextOption(name="shape_text", label=phrase("Name or number"), max_length=24)
THRESHOLD = NumberOption(
    name="threshold", label=phrase("Threshold"), default=pictures.EVEN, least=0, most=100
)
INVERT = FlagOption(name="invert", label=phrase("Invert"), default=False)

_MISSING = {
    "shape_text": letters.NONE_TYPED,
    "picture": pictures.NONE_CHOSEN,
    "painted": phrase("Paint some cells first."),
}

INPUT_FIELDS: Mapping[str, Mapping[str, object]] = {
    "shape_text": {
        "type": "string",
        "maxLength": SHAPE_TEXT.max_length,
        "description": "Letters that the maze fills. Each word gets a line.",
    },
    "picture": {
        "type": "string",
        "format": "binary",
        "description": "A PNG, JPEG or WebP. The maze fills what stands out from its background.",
    },
    "threshold": {
        "type": "integer",
        "minimum": THRESHOLD.least,
        "maximum": THRESHOLD.most,
        "default": THRESHOLD.default,
        "description": "Higher takes in more of the `picture`.",
    },
    "invert": {"type": "boolean", "description": "Fill the background of the `picture` instead."},
    "painted": {
        "type": "string",
        "description": "Cells that the maze fills: rows of `#` and `.`, parted by `/` or a space.",
    },
}


def outline_from(given: Mapping[str, object]) -> Outline | None:
    """The shape in a request's fields, if it has one, or OptionError."""
    named = [name for name in _READERS if given.get(name) not in (None, "")]
    # The chooser says in `own` which shape is meant, so that an empty one is no rectangle.
    if not named and (own := str(given.get("own"))) in _MISSING:
        raise OptionError(own, _MISSING[own])
    # Only the chooser, which says what is meant, sends a built-in shape beside one's own.
    if named and "own" not in given and given.get("shape") not in (None, "", RECTANGLE):
        named.append("shape")
    if len(named) > 1:
        problem = phrase("A maze has one shape. Give only one of these: %(fields)s.", fields=named)
        raise OptionError(named[1], problem)
    return Outline.from_rows(_READERS[named[0]](given)).cropped() if named else None


def _from_text(given: Mapping[str, object]) -> list[str]:
    return slow_work.run(letters.rows_of, SHAPE_TEXT.read(given["shape_text"]))


def _from_picture(given: Mapping[str, object]) -> list[str]:
    upload, settings = given["picture"], read_options((THRESHOLD, INVERT), given)
    if not isinstance(upload, UploadedFile):
        raise OptionError("picture", phrase("Send the picture as a file, in multipart form data."))
    upload.seek(0)
    data = upload.read(MOST_BYTES + 1)
    check(data, "picture")
    return slow_work.run(pictures.rows_of, data, **settings)


def _from_painting(given: Mapping[str, object]) -> list[str]:
    painted = given["painted"]
    rows = re.findall(r"[^/\s]+", painted) if isinstance(painted, str) else []
    is_grid = len({len(row) for row in rows}) == 1 and set("".join(rows)) <= set("#.")
    if not is_grid or max(len(rows), len(rows[0])) > MOST_DOTS:
        problem = phrase(
            "A painted shape is rows of # and . of equal length, at most %(most)s each way.",
            most=MOST_DOTS,
        )
        raise OptionError("painted", problem)
    if not any("#" in row for row in rows):
        raise OptionError("painted", _MISSING["painted"])
    return rows


_READERS = {"shape_text": _from_text, "picture": _from_picture, "painted": _from_painting}
