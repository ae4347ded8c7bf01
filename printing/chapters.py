"""Where each chapter's puzzles come from, and the shape that they are stretched to."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace

from printing.engine.captions import Caption, place_caption
from printing.engine.design import Design
from printing.engine.layout import Section
from printing.engine.options import Selection
from printing.engine.page import Paragraph
from printing.engine.pagination import first_design
from printing.engine.plans import Chapter
from printing.engine.recipes import Recipe
from puzzles import registry
from puzzles.engine.kind import Fact, Json

_TITLE_EMS = 1.7


@dataclass(frozen=True)
class Batch:
    """A chapter, with a recipe for new puzzles or the codes of known ones."""

    chapter: Chapter
    selection: Selection
    recipe: Recipe | None = None
    codes: Sequence[str] = ()

    @classmethod
    def load(cls, data: Json) -> "Batch":
        chapter, recipe = Chapter(**data["chapter"]), None
        if data["recipe"] is not None:
            recipe = Recipe(
                registry.site_named(*chapter.kinds).kind, chapter.count, **data["recipe"]
            )
        return cls(chapter, Selection(**data["selection"]), recipe, data["codes"])

    def is_dealt(self, design: Design) -> bool:
        """Whether it uses up its list of words. A class's worksheets may each want all of them."""
        if self.recipe is None or not self.recipe.kind.has_words:
            return False
        return design.is_book or self.recipe.kind.takes_some_words(self.recipe.options_at(0))

    def dump(self) -> Json:
        return {
            "chapter": asdict(self.chapter),
            "selection": asdict(self.selection),
            "recipe": self.recipe and self.recipe.dump(),
            "codes": list(self.codes),
        }


def only_batch(
    design: Design, selection: Selection, recipe: Recipe | None, codes: Sequence[str]
) -> Batch:
    """The one chapter of an order that has none of its own."""
    count, kinds = (recipe.count, [recipe.kind.name]) if recipe else (len(codes), kinds_of(codes))
    chapter = Chapter(count, design.per_page, design.answers_per_page, kinds=kinds)
    return Batch(chapter, selection, recipe, () if recipe else codes)


def chapters_of(batches: Sequence[Batch]) -> list[Chapter]:
    return [batch.chapter for batch in batches]


def kinds_of(codes: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(registry.kind_for(code).name for code in codes))


def stretched(design: Design, batches: Sequence[Batch], filling: Collection[int]) -> list[Batch]:
    """Those that are `filling` get recipes for the room that each of their puzzles will have."""
    result = list(batches)
    design = first_design(design, chapters_of(batches))
    for at in filling:
        if (recipe := result[at].recipe) and recipe.kind.stretches:
            room = _proportion(result[at].chapter.design_in(design))
            room *= 1 if design.how_to_play else recipe.kind.left_by_rules
            recipe = replace(recipe, proportion=room, looks=dict(design.looks))
            result[at] = replace(result[at], recipe=recipe)
    return result


def _proportion(design: Design) -> float:
    """From a typical caption and a title of one line, so that nothing has to be typeset."""
    slot = Section(design, _one_line_each).slot
    caption = Caption(
        "" if design.captions == "none" else "Maze 1",
        "b20x15-k3j9x2",
        [Fact("", "")],
        link="https://example.org/play/b20x15-k3j9x2/" if design.qr_codes else "",
        stars=int(design.levels != "none"),
        is_full=design.captions == "full",
        is_under_title=bool(design.title),
    )
    return round((slot.height - place_caption(caption, slot)[1]) / slot.width, 2)


def _one_line_each(paragraphs: tuple[Paragraph, ...], ems: float, language: str) -> list[float]:
    return [_TITLE_EMS] * len(paragraphs)
