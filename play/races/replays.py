"""Watching a run, and racing its ghost."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import circles, privacy
from accounts.visitors import owned_by, owner_of, player_of, visitor_of
from i18n.messages import phrase
from leaderboard import podiums, replays
from leaderboard.challenges import rosters
from leaderboard.challenges.results import best_clean_run
from leaderboard.models import Challenge, Run
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from leaderboard.views import board_context
from play.races.stages import ghost_stage
from puzzles import registry
from puzzles.engine.errors import ForbiddenError
from puzzles.engine.kind import Json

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
        "can_report": not is_mine and run.status == Run.Status.RANKED,
        "can_race": knows_answer and run.won,
        **_way_back(request, run),
    }
    return render(request, "play/races/watch.html", context)


@require_safe
@ensure_csrf_cookie
@cache_control(private=True, no_cache=True)
def race(request: HttpRequest, run_id: str) -> HttpResponse:
    visitor, player = visitor_of(request), player_of(request)
    run = replays.watchable_run(visitor, run_id)
    if not run.won:
        raise ForbiddenError(phrase("That game was lost, so it has no ghost to race."))
    if not replays.has_clean_finish(visitor, run.puzzle):
        raise ForbiddenError(
            phrase("A ghost shows the way. Finish this puzzle unaided, then race it.")
        )
    circle = Viewpoint(player, "" if privacy.is_pupil(player) else circles.FRIENDS)
    friends = podiums.shown_of(Standings(run.puzzle, circle))[0:MOST_GHOSTS] if player else []
    way_back = _way_back(request, run)
    context = {
        **way_back,
        "run": run,
        "site": registry.site_named(run.puzzle.kind),
        "is_mine": owner_of(run) == visitor,
        "stage": ghost_stage(run, visitor, way_back["challenge"] if way_back["counts"] else None),
        "my_best": best_clean_run(visitor, run.puzzle),
        "friends": [row for row in friends if player and row.username != player.username],
        "board": board_context(request, run.puzzle.code, run.puzzle),
    }
    return render(request, "play/races/ghost.html", context)


def _way_back(request: HttpRequest, run: Run) -> Json:
    """The challenge that the visitor came from, so that playing from here does not leave it."""
    challenge = _named_challenge(request, run) or _own_challenge(request, run)
    counts = bool(
        challenge and not challenge.is_closed and rosters.may_play(challenge, visitor_of(request))
    )
    back = challenge if counts else None
    return {
        "challenge": challenge,
        "counts": counts,
        "play_url": back.get_absolute_url()
        if back
        else reverse("play:puzzle", args=[run.puzzle.code]),
        "query": f"?challenge={challenge.pk}" if challenge else "",
    }


def _named_challenge(request: HttpRequest, run: Run) -> Challenge | None:
    name = request.GET.get("challenge", "")
    if not (name.isascii() and name.isalnum()):
        return None
    return run.puzzle.challenges.filter(pk=name, day=None, is_solo=False).first()


def _own_challenge(request: HttpRequest, run: Run) -> Challenge | None:
    """Only one that they are in already: a challenge's link must not leak from a public board."""
    visitor, player = visitor_of(request), player_of(request)
    entered = Run.objects.filter(owned_by(visitor), puzzle=run.puzzle_id)
    theirs = Q(pk__in=entered.values("entries__challenge"))
    if player:
        theirs |= Q(creator=player) | Q(pk__in=player.challenges_received.values("pk"))
    running = run.puzzle.challenges.filter(theirs, closes_at__gt=timezone.now())
    return running.order_by("-created_at").first()
