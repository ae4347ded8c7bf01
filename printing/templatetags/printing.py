from collections.abc import Iterable

from django import template

from i18n.messages import phrase
from printing.engine.remarks import Remark
from printing.forms import LooksForm
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import AnyKind

register = template.Library()


@register.simple_tag
def size_hint(kind: AnyKind) -> str:
    """Whom each size suits, for a kind that has presets for small children and adults."""
    sizes = {
        preset.name: "×".join(str(value) for value in preset.options.values())
        for preset in kind.presets
    }
    small, large = sizes.get("small-children"), sizes.get("adults")
    if not (small and large):
        return ""
    return phrase(
        "About %(small)s suits small children, and %(large)s and up suits adults.",
        small=small,
        large=large,
    )


@register.simple_tag
def looks_form(puzzle: Puzzle) -> LooksForm:
    return LooksForm(puzzle.kind.looks_for(puzzle.content))


@register.filter
def mattering(remarks: Iterable[Remark] | None, matters: bool) -> list[Remark]:
    return [remark for remark in remarks or () if remark.matters == matters]
