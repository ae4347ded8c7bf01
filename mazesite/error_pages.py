"""Refusals and errors as pages, or as a notice on the page that htmx was updating."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import reswap, retarget

from puzzles.engine.errors import RefusalError, SignInRequiredError


def refusal_page(request: HttpRequest, detail: str, status: int) -> HttpResponse:
    context = {"detail": detail}
    if request.headers.get("HX-Request"):
        notice = render(request, "mazesite/refusal_notice.html", context, status=status)
        return reswap(retarget(notice, "#alerts"), "innerHTML")
    return render(request, "mazesite/refusal.html", context, status=status)


class RefusalMiddleware(MiddlewareMixin):
    """Lets a page view leave a refusal from a domain function uncaught."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SignInRequiredError) and request.method == "GET":
            return redirect_to_login(request.get_full_path())
        if isinstance(error, RefusalError):
            return refusal_page(request, error.detail, error.status)
        return None
