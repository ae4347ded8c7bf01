from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import template
from django.utils.formats import number_format

from accounts.visitors import player_of
from printing.covers import making
from printing.engine.cover import BINDINGS
from printing.engine.design import Design
from printing.rendering.checklist import Check, read_checklist
from puzzles.engine.kind import Json

register = template.Library()

_MM_TO_AN_INCH = Decimal("25.4")


@register.inclusion_tag("printing/cover_dimensions.html", takes_context=True)
def cover_dimensions(
    context: template.RequestContext,
    design: Design,
    pages: int,
    fields: Mapping[str, object],
    *,
    unfolded: bool = False,
) -> dict[str, Any]:
    cover = making.dimensions(player_of(context.request), fields, design, pages)
    barcode_by = design.rules if BINDINGS[design.printer].adds_barcode else None
    return {"cover": cover, "sharp": making.SHARP, "barcode_by": barcode_by, "unfolded": unfolded}


@register.filter
def inches(length: Decimal) -> str:
    return number_format(round(length, 3).normalize())


@register.filter
def millimetres(length: Decimal) -> str:
    return number_format(round(length * _MM_TO_AN_INCH, 1))


@register.filter
def checks(checklist: list[Json]) -> list[Check]:
    return read_checklist(checklist)


@register.filter
def passed(checklist: list[Json]) -> bool:
    return all(check["passed"] for check in checklist)
