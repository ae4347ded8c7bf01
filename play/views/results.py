from itertools import pairwise

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.visitors import player_of, visitor_of
from i18n.languages import local_number
from leaderboard import featured, history
from leaderboard.models import Run
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from play import path, pictures, winning
from puzzles import catalogue, registry, slow_work
from puzzles.engine.kind import Fact, Json, Measure


@require_safe
def result(request: HttpRequest, run_id: str) -> HttpResponse:
    run = get_object_or_404(history.finished_runs(visitor_of(request)), pk=run_id)
    kind = registry.site_named(run.puzzle.kind).kind
    values, standings = run.public_measures, Standings(run.puzzle, Viewpoint(player_of(request)))
    previous_ms = history.previous_best_ms(run)
    times = [previous_ms, run.time_ms if run.is_clean else None]
    best_ms = min((time for time in times if time is not None), default=None)
    context = {
        "run": run,
        "kind": kind,
        "measures": [
            _fact(each, values[each.name]) for each in kind.measures if each.name in values
        ],
        "best_ms": best_ms,
        "is_new_best": previous_ms is not None and best_ms != previous_ms,
        "standing": standings.mine(),
        "standings": standings,
        "praise": winning.praise(run, standings, previous_ms),
        "share": winning.share_of(run),
        **(_onwards(run) if run.won else {}),
    }
    return render(request, "play/result.html", context)


def _onwards(run: Run) -> Json:
    """A puzzle on the path earns stars and leads to the next, and a featured one to a harder."""
    if step := path.steps().get(run.puzzle.code):
        return {"step": step, "earned": step.stars(run), "next_step": step.following}
    today = featured.today_of(registry.site_named(run.puzzle.kind))
    harder = {each.code: following for each, following in pairwise(today)}
    return {"next_level": harder.get(run.puzzle.code)}


@require_safe
@cache_control(private=True, max_age=600)
def picture(request: HttpRequest, run_id: str) -> HttpResponse:
    run = get_object_or_404(history.finished_runs(visitor_of(request)), pk=run_id)
    if (share := winning.share_of(run)) is None:
        raise Http404("That run has no time to share.")
    puzzle = catalogue.from_stored(run.puzzle)
    content = puzzle.content if pictures.is_shown(puzzle) else None
    drawn = slow_work.run(pictures.card, puzzle.kind, content, share.lines)
    return HttpResponse(drawn, content_type="image/png")


def _fact(measure: Measure, value: float) -> Fact:
    return Fact(measure.label, f"{local_number(float(value), measure.decimals)}{measure.unit}")
