"""A player's own puzzles and runs."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.visitors import signed_in
from leaderboard.history import finished_runs
from play import shelf, under_way

ROWS_PER_PAGE = 50


@require_safe
@login_required
def puzzles(request: HttpRequest) -> HttpResponse:
    saved_only = "saved" in request.GET
    rows = shelf.puzzles_of(signed_in(request), saved_only=saved_only)
    page = Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    tab = "saved" if saved_only else "all"
    context = {"page": page, "tab": tab, "games": under_way.games_of(request)}
    return render(request, "play/my_puzzles.html", context)


@require_safe
@login_required
def runs(request: HttpRequest) -> HttpResponse:
    rows = finished_runs(signed_in(request))
    page = Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "play/my_runs.html", {"page": page, "tab": "runs"})
