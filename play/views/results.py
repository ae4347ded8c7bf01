from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.visitors import player_of, visitor_of
from i18n.languages import local_number
from leaderboard import history
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from puzzles import registry
from puzzles.engine.kind import Fact, Measure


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
    }
    return render(request, "play/result.html", context)


def _fact(measure: Measure, value: float) -> Fact:
    return Fact(measure.label, f"{local_number(float(value), measure.decimals)}{measure.unit}")
