"""A puzzle's pictures. Anyone who has its code may see them."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from play import pictures
from puzzles import catalogue, slow_work
from puzzles.engine.caches import SizedCache

_KEPT_SECONDS = 24 * 3600
#: Everyone's lists hold the same few puzzles. In bytes.
_DRAWN = SizedCache[bytes](8_000_000)


@require_safe
def thumbnail(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = catalogue.find(code)
    if not pictures.is_shown(puzzle):
        return redirect(static(puzzle.site.cover))
    draw = partial(slow_work.run, pictures.thumbnail, puzzle.kind, puzzle.content)
    return _kept(puzzle.code, draw)


@require_safe
def preview(request: HttpRequest, code: str) -> HttpResponse:
    """What a chat app shows for the puzzle's link."""
    puzzle = catalogue.find(code)
    content = puzzle.content if pictures.is_shown(puzzle) else None
    lines = ("", str(puzzle.kind.label), gettext("How fast can you solve it?"))
    draw = partial(slow_work.run, pictures.card, puzzle.kind, content, lines)
    return _kept((puzzle.code, lines), draw)


def _kept(key: object, draw: Callable[[], bytes]) -> HttpResponse:
    response = HttpResponse(_DRAWN.get(key, draw, len), content_type="image/png")
    patch_cache_control(response, private=True, max_age=_KEPT_SECONDS)
    return response
