from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from i18n import languages

Handler = Callable[[HttpRequest], HttpResponse]

_ENGLISH_ONLY = ("/admin/", "/api/docs/", "/api/schema/")


def is_english_only(request: HttpRequest) -> bool:
    return request.path_info.startswith(_ENGLISH_ONLY)


def speak_browsers_language(get_response: Handler) -> Handler:
    """Stands early, so that the guards' refusals are translated. A player's choice comes later.

    Django's own middleware knows neither `no` nor `tl`, and leaves a thread's language set.
    """

    def handle(request: HttpRequest) -> HttpResponse:
        wanted = languages.ENGLISH if is_english_only(request) else languages.of_browser(request)
        translation.activate(wanted)
        try:
            response = get_response(request)
            if "immutable" not in response.get("Cache-Control", ""):
                patch_vary_headers(response, ("Accept-Language", "Cookie"))
            response.setdefault("Content-Language", languages.active())
        finally:
            translation.deactivate()
        return response

    return handle
