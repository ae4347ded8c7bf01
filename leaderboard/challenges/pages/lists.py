"""My challenges, past dailies and the leagues."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.visitors import player_of, signed_in
from leaderboard.challenges import daily, leagues, results
from leaderboard.challenges.pages import boards
from leaderboard.models import Challenge
from puzzles import registry

ROWS_PER_PAGE = 30


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    rows = results.challenges_of(player) if player else Challenge.objects.none().order_by("pk")
    context = {
        "page": Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "league_kinds": [site.kind for site in registry.sites() if site.kind.leagues],
    }
    return render(request, "leaderboard/challenges/mine.html", context)


@require_safe
def archive(request: HttpRequest, kind_name: str) -> HttpResponse:
    kind = daily.site_named(kind_name).kind
    page = Paginator(daily.archive(kind), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "leaderboard/challenges/archive.html", {"page": page, "kind": kind})


@require_safe
@vary_on_headers("HX-Target")
def league(request: HttpRequest, kind_name: str, name: str | None = None) -> HttpResponse:
    found = leagues.find(kind_name, name)
    siblings = [each for each in leagues.all_leagues() if each.kind == found.kind]
    context = {"siblings": siblings, **boards.league_context(request, found)}
    template = "league_panel" if boards.wants_panel(request) else "league"
    return render(request, f"leaderboard/challenges/{template}.html", context)


@require_POST
def play_league(request: HttpRequest, kind_name: str, name: str) -> HttpResponse:
    return redirect(leagues.find(kind_name, name).solo_game(signed_in(request)))
