"""The builder's forms. `read_wish` checks the values; these only show and gather them."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.safestring import SafeString, mark_safe

from accounts.models import Player
from i18n.messages import phrase, phrase_in_context
from printing.drafts.models import Draft, kinds_in
from printing.engine.cover import PALETTES
from printing.engine.design import PAPERS
from printing.engine.finish import BOOKLET_PAPERS
from printing.engine.options import CHAPTER_OPTIONS, COUNT, LEVELS, ORDER_OPTIONS
from printing.engine.printers import PRINTERS
from printing.engine.recipes import read_recipe
from printing.forms import PREFIX, codes_field, kind_values, order_field, order_values
from printing.wishes import field_name, read_code_list
from puzzles import registry
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import Json
from puzzles.engine.options import Choice, ChoiceOption, FlagOption, Option, read_options
from puzzles.engine.svg import to_svg
from puzzles.registry import KindSite

#: One choice that stands for an order's `printer` and `booklet`.
DESTINATION = ChoiceOption(
    name="destination",
    label=phrase("Where will it be printed?"),
    choices=(
        *(
            Choice(name, each.label, phrase("A paperback to sell"))
            for name, each in PRINTERS.items()
        ),
        Choice("sheets", phrase("Loose pages"), phrase("At home or school")),
        Choice("booklet", phrase("Folded booklet"), phrase("At home or school")),
    ),
)
_PAPERS_AT = {
    **{name: printer.papers for name, printer in PRINTERS.items()},
    "sheets": PAPERS,
    "booklet": BOOKLET_PAPERS,
}
_AVOID_EARLIER = FlagOption(
    name="avoid_earlier", label=phrase("No puzzles from my other books or orders"), default=False
)
_CHAPTER_OPTIONS = (COUNT, *CHAPTER_OPTIONS)
#: A draft is read whole for every change, so a longer form is not kept as it was typed.
_MOST_TYPED = 20_000
_HOUSEKEEPING = {"csrfmiddlewaretoken", "press-id", "next", "stamp"}


@dataclass(frozen=True)
class Step:
    """A screen of the builder, and the book's fields that it sets."""

    name: str
    label: str
    #: What the button that leads here says.
    invitation: str
    fields: Sequence[str] = ()


STEPS = {
    step.name: step
    for step in (
        Step(
            "title",
            phrase("Title and size"),
            phrase("Title and size"),
            (
                *("title", "subtitle", "author", "language"),
                *("destination", "paper", "stock", "crop_marks"),
            ),
        ),
        Step("chapters", phrase("Chapters"), phrase("Next: chapters"), ("avoid_earlier",)),
        Step(
            "look",
            phrase_in_context("book builder", "Look"),
            phrase("Next: the look"),
            (
                *("typeface", "captions", "levels", "title_page", "copyright_page"),
                *("copyright_text", "belongs_to", "how_to_play", "contents", "answers"),
                *("answers_per_page", "blank_backs", "page_numbers", "qr_codes"),
            ),
        ),
        Step(
            "cover",
            phrase_in_context("book builder", "Cover"),
            phrase("Next: the cover"),
            ("cover", "cover_colour", "cover_text"),
        ),
        Step("check", phrase("Check and order"), phrase("Next: check the book")),
    )
}


def steps_for(options: Json) -> list[Step]:
    """Only a printer's book has a cover."""
    return [step for step in STEPS.values() if step.name != "cover" or options.get("printer")]


@dataclass(frozen=True)
class Pick:
    """A choice that is made by its picture."""

    choice: Choice
    is_chosen: bool
    picture: SafeString | None = None

    @property
    def is_printer(self) -> bool:
        return self.choice.value in PRINTERS

    @property
    def colour(self) -> str:
        return PALETTES[self.choice.value].main

    @property
    def outline(self) -> tuple[int, int]:
        """A paper's width and height, in points."""
        paper = PAPERS[self.choice.value]
        return round(paper.width), round(paper.height)

    @property
    def destinations(self) -> str:
        return " ".join(name for name, papers in _PAPERS_AT.items() if self.choice.value in papers)


class _PickingForm(forms.Form):
    prefix = PREFIX

    def __init__(self, options: Sequence[Option], initial: Json) -> None:
        super().__init__(label_suffix="", initial=initial)
        self.options = options
        self.fields.update({option.name: order_field(option) for option in options})

    @property
    def picks(self) -> dict[str, list[Pick]]:
        return {
            option.name: [
                Pick(choice, choice.value == self[option.name].value(), _picture(option, choice))
                for choice in option.choices
            ]
            for option in self.options
            if isinstance(option, ChoiceOption)
        }


def _picture(option: Option, choice: Choice) -> SafeString | None:
    for site in registry.sites():
        if option in site.kind.looks and (drawing := site.look_picture(option.name, choice.value)):
            return mark_safe(to_svg(drawing))
    return None


class StepForm(_PickingForm):
    """It carries the values that it was drawn with, so that only what is changed in it is saved.

    A tab that has been left open then undoes nothing that was done in another.
    """

    def __init__(self, step: Step, draft: Draft, posted: QueryDict | None = None) -> None:
        declared = {option.name: option for option in (*ORDER_OPTIONS, DESTINATION, _AVOID_EARLIER)}
        kinds = {name for chapter in draft.chapters for name in kinds_in(chapter)}
        looks = [
            option
            for site in registry.sites()
            for option in site.kind.looks
            if step.name == "look" and site.kind.name in kinds
        ]
        options = [*(declared[name] for name in step.fields), *looks]
        design = draft.design
        destination = design.printer or ("booklet" if design.booklet else "sheets")
        saved = read_options(options, {**draft.options, DESTINATION.name: destination})
        values = {option.name: _as_sent(option, saved[option.name]) for option in options}
        self._shown, sent = dict(values), {} if posted is None else _sent(options, posted)
        if posted is not None:
            with suppress(ValueError, TypeError, RecursionError):
                self._shown |= dict(json.loads(posted.get("shown", "")))
        super().__init__(options, values | sent)
        changed = {name for name, value in sent.items() if value != self._shown[name]}
        self._changed = [option for option in options if option.name in changed]
        self.looks = [(self[option.name], self.picks.get(option.name)) for option in looks]

    @property
    def shown(self) -> str:
        return json.dumps(self._shown)

    def changes(self) -> Json:
        """The order's fields that were changed, checked one by one."""
        changes = read_options(self._changed, self.initial)
        destination = changes.pop(DESTINATION.name, None)
        if destination in PRINTERS:
            return changes | {"printer": destination, "booklet": False, "crop_marks": False}
        if destination:
            return changes | {"printer": None, "booklet": destination == "booklet"}
        return changes


def _as_sent(option: Option, value: object) -> object:
    """What a browser sends back for that value, if it is left alone."""
    return bool(value) if isinstance(option, FlagOption) else "" if value is None else str(value)


def _sent(options: Sequence[Option], posted: QueryDict) -> Json:
    values = {name: text.replace("\r\n", "\n") for name, text in order_values(posted).items()}
    flags = {
        option.name: option.name in values for option in options if isinstance(option, FlagOption)
    }
    return {option.name: values[option.name] for option in options if option.name in values} | flags


class ChapterForm(_PickingForm):
    """A chapter's own fields. Its kind's are in a `BatchOptionsForm`."""

    codes = codes_field()

    def __init__(self, fields: Json) -> None:
        codes = fields.get("codes", "")
        text = codes if isinstance(codes, str) else "\n".join(codes)
        super().__init__(_CHAPTER_OPTIONS, {"fill_page": True, **fields, "codes": text})
        level = self.fields["level_label"]
        level.help_text = ""
        level.widget = forms.Select(choices=[("", phrase("Each puzzle’s own")), *LEVELS.items()])


def own_values(posted: QueryDict) -> Json:
    return {**_sent(_CHAPTER_OPTIONS, posted), "codes": order_values(posted).get("codes", "")}


def kind_fields(site: KindSite, fields: Json) -> Json:
    """A chapter's fields under the names that the kind's form gives them."""
    start = f"{site.kind.name}_"
    own = {option.name for option in (*ORDER_OPTIONS, *CHAPTER_OPTIONS)}
    return {name.removeprefix(start): value for name, value in fields.items() if name not in own}


def read_chapter(
    player: Player, site: KindSite, posted: QueryDict, uploads: Mapping[str, object], saved: Json
) -> Json:
    """The posted chapter as a draft keeps it: any words or picture are by then a stored source."""
    sent = own_values(posted)
    if sent.get(COUNT.name) in (None, ""):
        raise OptionError(COUNT.name, phrase("Say how many puzzles you want."))
    own = read_options(_CHAPTER_OPTIONS, sent)
    values = _in_saved_order(kind_values(site, posted), kind_fields(site, saved))
    given: dict[str, Any] = {"language": "", **values, **uploads}
    recipe = read_recipe(site.kind, own[COUNT.name], site.prepare_options(given, player))
    options = {field_name(site.kind, name): value for name, value in recipe.as_fields().items()}
    return {"kind": site.kind.name, **options, **own}


def _in_saved_order(values: Json, saved: Json) -> Json:
    """Ticked boxes come in the form's order. Taking turns in that would change every puzzle."""
    return values | {
        name: [*(v for v in old if v in new), *(v for v in new if v not in old)]
        for name, old in saved.items()
        if isinstance(old, list) and isinstance(new := values.get(name), list)
    }


def typed_values(site: KindSite, posted: QueryDict) -> Json:
    """The kind's form as it was sent, if it holds words or letters of the maker's own."""
    values = {name: v for name, v in kind_values(site, posted).items() if name not in _HOUSEKEEPING}
    text = json.dumps(values, ensure_ascii=False)
    is_storable = len(text) <= _MOST_TYPED and "\\u0000" not in text
    return values if is_storable and any(map(values.get, site.typed_fields)) else {}


def read_listed_chapter(posted: QueryDict) -> Json:
    sent = own_values(posted)
    codes = [line.code for line in read_code_list(sent).checked_lines()]
    return {**read_options(CHAPTER_OPTIONS, sent), "codes": codes}


def stamp_of(fields: Json) -> str:
    """By which a chapter's form can tell that the chapter has been changed elsewhere."""
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]
