from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from play import pictures
from puzzles import registry
from puzzles.models import StoredPuzzle

register = template.Library()

_IMAGE = '<img class="thumbnail{}" src="{}" alt="" width="120" height="120" loading="lazy">'


@register.simple_tag
def thumbnail(puzzle: StoredPuzzle | str, *, listed: bool = False) -> SafeString:
    """A small picture of a stored puzzle or a public code, or else its kind's cover.

    The cover also stands for someone's own picture or words, unless they are `listed`.
    """
    if isinstance(puzzle, str):
        kind, code, is_sealed = registry.kind_for(puzzle), puzzle, False
    else:
        kind, code, is_sealed = registry.site_named(puzzle.kind).kind, puzzle.code, puzzle.is_sealed
    if is_sealed or not pictures.may_show(kind) or (kind.source_key(code) and not listed):
        return format_html(_IMAGE, "", static(registry.site_named(kind.name).cover))
    return format_html(_IMAGE, " drawn", reverse("play:thumbnail", args=[code]))
