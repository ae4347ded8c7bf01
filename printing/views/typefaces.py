"""The typefaces of printed pages, for previews. Each file carries its own open licence."""

from django.http import FileResponse, Http404, HttpRequest
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from printing.engine.finish import TYPEFACES
from printing.rendering.fonts import WEIGHTS, font_file

_MONTH_SECONDS = 30 * 24 * 3600


@require_safe
@cache_control(public=True, max_age=_MONTH_SECONDS)
def font(request: HttpRequest, typeface: str, weight: str) -> FileResponse:
    path = font_file(typeface, weight) if typeface in TYPEFACES and weight in WEIGHTS else None
    if path is None:
        raise Http404
    return FileResponse(path.open("rb"), content_type="font/ttf")
