from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from accounts import language
from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from leaderboard import editions, moderation, podiums
from leaderboard.standings import Standings
from leaderboard.tables import table_context
from leaderboard.viewpoints import viewpoint_of
from puzzles import catalogue
from puzzles.engine.kind import Json
from puzzles.models import StoredPuzzle

ROWS_PER_PAGE = 10


def board_context(request: HttpRequest, code: str, stored: StoredPuzzle | None) -> Json:
    """What `leaderboard/board.html` needs, for the scope and page in the query string."""
    standings = Standings(stored, viewpoint_of(request))
    shown = podiums.shown_of(standings)
    # Read before the rows, so that a change between the two is shown by the next refresh.
    edition = editions.edition(request, standings.size.changes, code, shown.viewpoint)
    return {"code": code, "edition": edition, **table_context(request, shown, ROWS_PER_PAGE)}


@language.follows_player_itself
@require_safe
def board(request: HttpRequest, code: str) -> HttpResponse:
    _, code = catalogue.read_code(code)
    if (seen := request.GET.get("seen")) and seen == editions.latest(request, code):
        return HttpResponse(status=204)
    language.follow(player_of(request))
    context = board_context(request, code, catalogue.find_stored(code))
    return render(request, "leaderboard/board.html", {"board": context})


class ReportForm(forms.Form):
    note = forms.CharField(
        label=phrase("What looks wrong?"),
        max_length=500,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def report(request: HttpRequest, run_id: str) -> HttpResponse:
    reporter = signed_in(request)
    run = moderation.reportable_run(reporter, run_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "leaderboard/report.html", {"form": form, "run": run})
    moderation.report(reporter, run, form.cleaned_data["note"])
    messages.success(request, phrase("Thank you. A moderator will look at that run."))
    return redirect("play:puzzle", run.puzzle.code) if run.puzzle.public_code else redirect("/")
