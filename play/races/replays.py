"""Watching a run, and racing its ghost."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import circles
from accounts.visitors import owner_of, player_of, visitor_of
from leaderboard import replays
from leaderboard.challenges.results import best_clean_run
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from leaderboard.views import board_context
from play.races.stages import ghost_stage
from puzzles import registry
from puzzles.engine.errors import ForbiddenError

MOST_GHOSTS = 20


@require_safe
@ensure_csrf_cookie
@cache_control(private=True, no_cache=True)
def watch(request: HttpRequest, run_id: str) -> HttpResponse:
    """The page holds no moves. Its player fetches them, after asking if that is a reveal."""
    visitor = visitor_of(request)
    run = replays.watchable_run(visitor, run_id)
    is_mine, knows_answer = owner_of(run) == visitor, replays.has_clean_finish(visitor, run.puzzle)
    context = {
        "run": run,
        "site": registry.site_named(run.puzzle.kind),
        "is_mine": is_mine,
        "asks_first": not (is_mine or knows_answer),
        "can_race": knows_answer and run.won,
    }
    return render(request, "play/races/watch.html", context)


@require_safe
@ensure_csrf_cookie
@cache_control(private=True, no_cache=True)
def race(request: HttpRequest, run_id: str) -> HttpResponse:
    visitor, player = visitor_of(request), player_of(request)
    run = replays.watchable_run(visitor, run_id)
    if not run.won:
        raise ForbiddenError("That game was lost, so it has no ghost to race.")
    if not replays.has_clean_finish(visitor, run.puzzle):
        raise ForbiddenError("A ghost shows the way. Finish this puzzle unaided, then race it.")
    friends = (
        Standings(run.puzzle, Viewpoint(player, circles.FRIENDS))[0:MOST_GHOSTS] if player else []
    )
    context = {
        "run": run,
        "site": registry.site_named(run.puzzle.kind),
        "is_mine": owner_of(run) == visitor,
        "stage": ghost_stage(run, visitor),
        "my_best": best_clean_run(visitor, run.puzzle),
        "friends": [row for row in friends if player and row.player != player.username],
        "board": board_context(request, run.puzzle.code, run.puzzle),
    }
    return render(request, "play/races/ghost.html", context)
