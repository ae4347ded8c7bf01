"""The Content-Security-Policy: only the site's own files, and nothing inline."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from mazesite.middleware import Handler


def add_content_security_policy(get_response: Handler) -> Handler:
    policy = "; ".join(map(" ".join, settings.CONTENT_SECURITY_POLICY.items()))

    def handle(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Browsers' PDF viewers count as embedded objects, and Django's debug pages are inline.
        is_debug_page = settings.DEBUG and response.status_code in {404, 500}
        if response.get("Content-Type") != "application/pdf" and not is_debug_page:
            response.setdefault("Content-Security-Policy", policy)
        return response

    return handle
