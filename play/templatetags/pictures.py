from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.links import full_url
from play import pictures
from puzzles import registry
from puzzles.engine.kind import Json
from puzzles.models import StoredPuzzle

register = template.Library()

_IMAGE = '<img class="thumbnail{}" src="{}" alt="" width="120" height="120" loading="lazy">'


@register.inclusion_tag("play/link_preview.html")
def link_preview(title: str, description: str, path: str, picture: str, wide: bool = False) -> Json:
    """What makes a link unfurl in a chat app. `path` and `picture` are addresses on this site."""
    addresses = {"url": full_url(path), "picture": full_url(picture)}
    return {"title": title, "description": description, "wide": wide, **addresses}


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
