from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from leaderboard.challenges import daily
from leaderboard.challenges.pages.boards import wants_panel
from leaderboard.tables import table_context
from leaderboard.viewpoints import viewpoint_of
from puzzles import registry
from ratings import points, reading, settling, tables
from ratings.skill import PROVISIONAL_RACES, Skill


@require_safe
@vary_on_headers("HX-Target")
def weekly(request: HttpRequest) -> HttpResponse:
    week, viewpoint = reading.week_asked(request.GET.get("week")), viewpoint_of(request)
    context = {
        "is_counted": settling.catch_up(),
        "week": week,
        "ends_at": daily.end_of(week.sunday),
        "board": table_context(request, tables.weekly(week.monday, viewpoint)),
        "past": reading.winners_before(week, viewpoint),
        "rule": points.RULE,
    }
    template = "weekly_panel" if wants_panel(request) else "weekly"
    return render(request, f"ratings/{template}.html", context)


@require_safe
@vary_on_headers("HX-Target")
def table(request: HttpRequest, kind_name: str = "") -> HttpResponse:
    kind = reading.site_named(kind_name).kind
    context = {
        "is_counted": settling.catch_up(),
        "kind": kind,
        "kinds": [site.kind for site in registry.sites()],
        "board": table_context(request, tables.ratings(kind.name, viewpoint_of(request))),
        "first_rating": Skill().rating,
        "provisional_races": PROVISIONAL_RACES,
    }
    template = "ratings_panel" if wants_panel(request) else "ratings"
    return render(request, f"ratings/{template}.html", context)
