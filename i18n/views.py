"""The browser scripts' catalogue: one file for each language, which can be cached for good."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from i18n import catalogues, languages

_A_YEAR = 365 * 24 * 3600


def catalogue_url(language: str) -> str:
    return reverse("script-catalogue", args=[language]) + f"?edition={_edition()}"


@cache
def _edition() -> str:
    sources = (path for folder in settings.LOCALE_PATHS for path in catalogues.sources_in(folder))
    text = b"".join(path.read_bytes() for path in sources if path.stem == "djangojs")
    return hashlib.sha256(text).hexdigest()[:10]


@require_safe
def script_catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in languages.codes():
        raise Http404
    with translation.override(language):
        # Naming a package leaves out the admin's catalogue.
        response = JavaScriptCatalog.as_view(packages=["i18n"])(request)
    response["Content-Language"] = language
    if request.GET.get("edition") == _edition():
        patch_cache_control(response, public=True, max_age=_A_YEAR, immutable=True)
    return response
