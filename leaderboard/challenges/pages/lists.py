"""My challenges, past dailies and the leagues."""

import re

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts import circles
from accounts.models import Player, PlayerGroup
from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from leaderboard.challenges import daily, leagues, listing, senders
from leaderboard.challenges.pages import boards
from leaderboard.models import Challenge
from puzzles.engine.errors import SignInRequiredError

ROWS_PER_PAGE = 30


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    player, asked = player_of(request), request.GET.get("group")
    group = _group(player, asked) if asked else None
    group_id = group.pk if group else None
    rows = listing.challenges_for(player, group_id) if player else Challenge.objects.none()
    page = Paginator(rows, ROWS_PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "group": group,
        "summaries": listing.summarise(page, player) if player else [],
        "unclaimed": [] if group else senders.unclaimed(request),
    }
    return render(request, "leaderboard/challenges/mine.html", context)


def _group(player: Player | None, group_id: str) -> PlayerGroup:
    if player is None:
        raise SignInRequiredError(phrase("Sign in to see your group’s challenges."))
    if not re.fullmatch(r"[0-9]{1,18}", group_id):
        raise Http404("There is no such group.")
    return circles.group_of(player, int(group_id))


@require_safe
def archive(request: HttpRequest, kind_name: str) -> HttpResponse:
    site = daily.site_named(kind_name)
    page = Paginator(daily.archive(site.kind), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "leaderboard/challenges/archive.html", {"page": page, "site": site})


@require_safe
def all_leagues(request: HttpRequest) -> HttpResponse:
    rows = [{"league": each, "leader": each.leader()} for each in leagues.all_leagues()]
    return render(request, "leaderboard/challenges/leagues.html", {"leagues": rows})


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
