"""Refusals and errors as JSON for the API, as a notice for htmx, and otherwise as a page."""

import logging

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import reswap, retarget

from i18n.messages import Message, phrase
from puzzles.engine.errors import RefusalError, SignInRequiredError

logger = logging.getLogger(__name__)

_HEADINGS = {
    404: phrase("A dead end"),
    429: phrase("Not so fast"),
    500: phrase("Something broke"),
    503: phrase("Back in a moment"),
}


def refusal(request: HttpRequest, code: str, detail: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": str(detail)}, status=status)
    return refusal_page(request, detail, status)


def refusal_page(request: HttpRequest, detail: str, status: int) -> HttpResponse:
    context = {"detail": detail, "heading": _HEADINGS.get(status, phrase("That did not work"))}
    if request.headers.get("HX-Request"):
        notice = render_to_string("mazesite/refusal_notice.html", context)
        return reswap(retarget(HttpResponse(notice, status=status), "#alerts"), "innerHTML")
    if status >= 500 or not hasattr(request, "user"):
        # The usual frame shows who is signed in, and so needs the database.
        return HttpResponse(render_to_string("mazesite/bare_refusal.html", context), status=status)
    return render(request, "mazesite/refusal.html", context, status=status)


class RefusalMiddleware(MiddlewareMixin):
    """Lets a page view leave a refusal uncaught, and any view the loss of the database."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SignInRequiredError) and request.method == "GET":
            return redirect_to_login(request.get_full_path())
        if isinstance(error, RefusalError):
            return refusal(request, error.code, error.detail, error.status)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database failed a request: %s", error)
            detail = phrase("The site cannot reach its database. Try again in a moment.")
            response = refusal(request, "unavailable", detail, 503)
            response["Retry-After"] = "2"
            return response
        return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = phrase(
            "This site answers at %(address)s. Whoever hosts it can change that with SITE_URL.",
            address=settings.SITE_URL,
        )
        return refusal(request, "unknown_host", detail, 400)
    detail = phrase("The request was malformed, or had too many fields or files.")
    return refusal(request, "invalid", detail, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Only a message that was written for players is shown.
    reasons = (each for each in exception.args if isinstance(each, Message))
    detail = next(reasons, phrase("Your account may not do that."))
    return refusal(request, "permission_denied", detail, 403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = phrase(
        "The form was out of date, or cookies are blocked. "
        "Go back, reload the page and send it again."
    )
    return refusal(request, "permission_denied", detail, 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = phrase("There is nothing at this address. Check that the whole link was copied.")
    return refusal(request, "not_found", detail, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    detail = phrase("The fault is the site’s, and it has been logged. Try again in a moment.")
    return refusal(request, "server_error", detail, 500)
