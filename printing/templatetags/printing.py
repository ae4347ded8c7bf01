from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from i18n.messages import phrase
from printing.engine.design import PAPERS, Design
from printing.engine.remarks import Remark
from printing.forms import LooksForm
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import AnyKind

register = template.Library()


@register.simple_tag
def size_hint(kind: AnyKind) -> str:
    """Whom each level suits, for a kind that has presets for small children and adults."""
    if not {"small-children", "adults"} <= {preset.name for preset in kind.presets}:
        return ""
    # Translators: Easy, Medium and Hard are a maze's levels.
    return phrase("Easy suits small children, Medium older ones, and Hard suits adults.")


@register.simple_tag
def looks_form(puzzle: Puzzle) -> LooksForm:
    return LooksForm(puzzle.kind.looks_for(puzzle.content))


@register.filter
def paper_name(design: Design) -> str:
    """Printers know Letter by its measures."""
    if design.printer and design.paper == "letter":
        return phrase("8.5×11 in")
    return PAPERS[design.paper].label


@register.filter
def untranslated(name: str) -> SafeString:
    """For a name that goes into a sentence."""
    return format_html('<span translate="no">{}</span>', name)


@register.filter
def mattering(remarks: Iterable[Remark] | None, matters: bool) -> list[Remark]:
    return [remark for remark in remarks or () if remark.matters == matters]
