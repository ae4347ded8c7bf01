"""What the chooser of a new maze shows: thumbnails, the level, and a preview of one's own shape."""

import base64
import io
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.urls import reverse
from PIL import Image, ImageOps

from mazes.engine.algorithms import ALGORITHMS
from mazes.engine.generators.spanning import SPANNING
from mazes.engine.graph_codes import RECTANGLE, SQUARE
from mazes.engine.graph_drawing import draw_cells
from mazes.engine.options import LEVELS, OPTIONS, read_maze_options
from mazes.engine.outlines import Outline
from mazes.engine.shaping import layout_for
from mazes.engine.silhouettes import SILHOUETTES
from mazes.outlining import SHAPE_TEXT, outline_from, pictures
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.engine.options import ChoiceOption
from puzzles.engine.svg import to_svg
from puzzles.forms import OptionsForm
from puzzles.sources import KEY_LENGTH
from puzzles.uploads.pictures import MOST_BYTES, MOST_MEGABYTES

#: In pixels: twice what a page shows, for dense screens.
_THUMBNAIL = 64
_RECTANGLE = Outline.from_rows(["#####"] * 4)
_FIRST_SHAPES = (RECTANGLE, "heart", "star", "cat", "dinosaur", "rocket")
_FURTHER_IN = ("width", "height", "algorithm", "start_row", "loops", "bridges", "ends")


@dataclass(frozen=True)
class Tile:
    value: str
    label: str
    is_chosen: bool

    @property
    def thumbnail_url(self) -> str:
        """Those that always show come with the page, which is lighter than asking for each."""
        if self.value not in _FIRST_SHAPES:
            return reverse("mazes:thumbnail", args=[self.value])
        return f"data:image/png;base64,{base64.b64encode(thumbnail(self.value)).decode()}"


class Chooser:
    """The state of `mazes/options.html` for a form, whether it is new or was refused."""

    most_letters = SHAPE_TEXT.max_length
    most_megabytes, most_bytes = MOST_MEGABYTES, MOST_BYTES
    rectangles_only = " ".join(each.name for each in ALGORITHMS if each.name not in SPANNING)

    def __init__(self, form: OptionsForm) -> None:
        self._form = form
        self.given: dict[str, Any] = dict(form.data.items() if form.is_bound else form.initial)
        self.own = self.given.get("own") or ("kept" if self.given.get("outline") else "")
        self.is_open = any(name in form.errors for name in _FURTHER_IN)
        self.level = self.given.get("level")
        self.size = {name: self.given.get(name) or "" for name in ("width", "height")}
        if not form.is_bound and not self.level and (level := _level_of(self.given)):
            self.level, self.size = level, dict.fromkeys(self.size, "")
        self.grids = self._tiles("grid", form["grid"].value() or SQUARE)
        self.levels = self._tiles("level", self.level)
        shapes = self._tiles("shape", None if self.own else form["shape"].value() or RECTANGLE)
        self.first_shapes = [tile for tile in shapes if tile.value in _FIRST_SHAPES]
        self.other_shapes = [tile for tile in shapes if tile.value not in _FIRST_SHAPES]
        self.shows_others = any(tile.is_chosen for tile in self.other_shapes)

    @property
    def mixes(self) -> bool:
        """Whether this is for a batch, in which several choices take turns."""
        return bool(getattr(self._form.fields["grid"].widget, "allow_multiple_selected", False))

    def _tiles(self, name: str, chosen: object) -> list[Tile]:
        option = next(
            each for each in OPTIONS if isinstance(each, ChoiceOption) and each.name == name
        )
        values = chosen if isinstance(chosen, list) else [chosen]
        return [Tile(each.value, each.label, each.value in values) for each in option.choices]


def _level_of(options: Mapping[str, Any]) -> str | None:
    """A code holds a size and no level, so find the level that gives this size."""
    size = options.get("width"), options.get("height")
    if not any(size):
        return "medium"
    for level in LEVELS:
        with suppress(OptionError):
            sized = read_maze_options({**options, "width": None, "height": None, "level": level})
            if size == (sized["width"], size[1] and sized["height"]):
                return level
    return None


@cache
def thumbnail(shape: str) -> bytes:
    """A PNG, in black on nothing."""
    outline = _RECTANGLE if shape == RECTANGLE else SILHOUETTES[shape].outline
    picture = Image.frombytes("P", (outline.width, outline.height), outline.pixels)
    picture.putpalette([255, 255, 255, 0, 0, 0])
    file = io.BytesIO()
    small = ImageOps.contain(picture, (_THUMBNAIL, _THUMBNAIL))
    small.save(file, "PNG", optimize=True, transparency=0, bits=1)
    return file.getvalue()


def own_outline(given: Mapping[str, object]) -> Outline:
    """As a maze would keep it. This stores nothing."""
    if (outline := outline_from(given)) is None:
        raise OptionError("picture", pictures.NONE_CHOSEN)
    return outline.as_kept()


def cells_svg(outline: Outline, given: Mapping[str, object]) -> str:
    """The cells that a maze with these options would have."""
    unstored = f"{'a' * KEY_LENGTH}:{outline.width}x{outline.height}"
    options = read_maze_options({**given, "outline": unstored})
    size = options["width"], options["height"]
    return slow_work.run(_draw, options["grid"], size, outline)


def _draw(grid: str, size: tuple[int, int], outline: Outline) -> str:
    return to_svg(draw_cells(layout_for(grid, *size, outline)))
