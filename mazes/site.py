from collections.abc import Mapping, Sequence

from django.urls import reverse

from accounts.visitors import Visitor
from i18n.messages import counted_phrase, phrase
from mazes.books import BOOK_TEMPLATES, look_picture
from mazes.engine.codes import MazeCode
from mazes.engine.graph_codes import parse_any_code
from mazes.engine.kind import MazeKind
from mazes.engine.rules import NO_OUTLINE
from mazes.featured import featured_options
from mazes.outlining import INPUT_FIELDS, outline_from
from mazes.path import CHAPTERS
from puzzles.engine.shapes import Drawing
from puzzles.registry import KindSite
from puzzles.sources import store_source

#: A grid of up to this many cells is built, and its maze carved, in a few milliseconds.
_QUICK_CELLS = 900


class MazeSite(KindSite):
    app = "mazes"
    kind = MazeKind()
    options_template = "mazes/options.html"
    tools_template = "mazes/tools.html"
    restart_label = phrase("Back to start")
    new_label = phrase("New maze")
    daily_label = phrase("Daily maze")
    this_label = phrase("This maze")
    play_this_label = phrase("Play this maze")
    how_to_play = phrase("Find your way from the start to the flag.")
    path = CHAPTERS
    input_fields = INPUT_FIELDS
    typed_fields = ("shape_text",)
    book_templates = BOOK_TEMPLATES
    book_chapter = {"level": "easy", "last_level": "hard"}

    def home_url(self) -> str:
        return reverse("play:home")

    def featured_options(self, level: str, day_number: int) -> Mapping[str, object]:
        return featured_options(level, day_number)

    def detour(self, measures: Mapping[str, float]) -> float | None:
        return measures["steps"] / measures["shortest_path"] - 1 if measures else None

    def makes_quickly(self, code: str) -> bool:
        parts = parse_any_code(code)
        return isinstance(parts, MazeCode) or parts.width * parts.height <= _QUICK_CELLS

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s maze", "%(count)s mazes", count)

    def paper_rules(self, codes: Sequence[str]) -> Sequence[str]:
        rules = phrase(
            "Draw a line from the start to the goal, without crossing a wall. "
            "If you reach a dead end, go back and try another way."
        )
        bridges = phrase(
            "Where one path crosses another, go straight on, over or under the bridge."
        )
        has_bridges = any(self.kind.options_of(code).get("bridges") for code in codes)
        return [rules, bridges] if has_bridges else [rules]

    def look_picture(self, name: str, value: str) -> Drawing:
        return look_picture(name, value)

    def missing_source(self, key: str) -> str:
        return NO_OUTLINE

    def prepare_options(
        self, given: Mapping[str, object], visitor: Visitor | None
    ) -> Mapping[str, object]:
        """Store the request's own shape, if it has one, and name it as the `outline`."""
        if (found := outline_from(given)) is None:
            return given
        outline = found.as_kept()
        key = store_source({"tag": self.kind.source_tag, **outline.dump()}, visitor)
        return {**given, "outline": f"{key}:{outline.width}x{outline.height}"}
