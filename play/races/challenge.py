"""A challenge's page: the game, and standings that keep themselves up to date."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.links import full_url
from accounts.models import Player
from accounts.visitors import Visitor, owned_by, player_of, visitor_of
from i18n.messages import phrase, phrase_in_context
from leaderboard import podiums
from leaderboard.challenges import creating, entering, leagues, previews, results, rosters, senders
from leaderboard.challenges.pages import boards
from leaderboard.challenges.rosters import State
from leaderboard.models import Challenge
from leaderboard.tables import table_context
from leaderboard.viewpoints import Viewpoint, viewpoint_of
from play.races.stages import challenge_stage
from puzzles.engine.kind import Json

MOST_NAMES_SHOWN = 40
#: A class stays on the results for a while, and must see its teacher's rematch appear.
LINGERING = timedelta(minutes=15)
_BADGES = {
    State.PLAYING: (phrase_in_context("players under way", "Playing"), ""),
    State.HELD: (phrase("Held for a check"), "warning"),
    State.UNRANKED: (phrase("Finished, not ranked"), "plain"),
    State.UNFINISHED: (phrase("Did not finish"), "plain"),
    State.NOT_BEGUN: (phrase("Not begun"), "plain"),
}


@dataclass(frozen=True)
class NameList:
    label: str
    tone: str
    names: list[str]
    more: int


@require_safe
@ensure_csrf_cookie
@vary_on_headers("HX-Target")
@cache_control(private=True, no_store=True)
def page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    challenge = entering.find(challenge_id, player_of(request), even_cancelled=True)
    context = _league_panel(request, challenge) if challenge.is_solo else _panel(request, challenge)
    if boards.wants_panel(request):
        if boards.has_moved_on(request, context.get("phase", "")):
            context |= {"has_moved_on": True, **_surroundings(challenge, visitor)}
        return boards.render_panel(request, context["panel"], context)
    attempt = entering.attempt_of(visitor, challenge) if challenge.has_seal else None
    context |= {
        **_surroundings(challenge, visitor),
        "site": challenge.site,
        "attempt": attempt,
        "stage": challenge_stage(challenge, visitor, attempt),
        "is_admitted": rosters.admits(challenge, visitor),
        "sits_out": rosters.sits_out(challenge, visitor),
        "is_claimable": _is_claimable(request, challenge),
        "picture": full_url(reverse("challenges:picture", args=[challenge.pk])),
    }
    return render(request, "play/races/challenge.html", context)


def _surroundings(challenge: Challenge, visitor: Visitor | None) -> Json:
    """What the heading and the buttons need."""
    return {
        "challenge": challenge,
        "preview": previews.preview_of(challenge, visitor),
        "is_creator": challenge.is_friendly and challenge.is_made_by(visitor),
        "may_decline": challenge.is_friendly
        and not challenge.is_assigned
        and not challenge.is_closed
        and isinstance(visitor, Player)
        and rosters.awaited(challenge).contains(visitor)
        and not results.has_played(visitor, challenge),
    }


def _is_claimable(request: HttpRequest, challenge: Challenge) -> bool:
    """A guest who has just sent it needs no asking: signing in brings it along."""
    if not challenge.guest_creator_id or challenge.is_made_by(visitor_of(request)):
        return False
    return senders.unclaimed(request).contains(challenge)


def _panel(request: HttpRequest, challenge: Challenge) -> Json:
    visitor, viewpoint = visitor_of(request), viewpoint_of(request)
    own_runs = results.counted_runs(challenge).filter(owned_by(visitor), puzzle=challenge.puzzle_id)
    is_done = challenge.is_closed or own_runs.exists()
    offers_rematch = is_done and creating.may_rematch(player_of(request), challenge)
    has_rematch = offers_rematch and Challenge.objects.filter(rematch_of=challenge).exists()
    winner = results.winner(challenge, viewpoint.viewer)
    is_decided = winner or (challenge.is_cancelled and challenge.is_over)
    lingers = challenge.is_friendly and timezone.now() < challenge.over_at + LINGERING
    stage = "cancelled" if challenge.is_cancelled else challenge.status
    return {
        "panel": "play/races/challenge_panel.html",
        "challenge": challenge,
        "phase": f"{stage}-{is_done:d}{offers_rematch:d}{has_rematch:d}-{winner and winner.run}",
        "is_live": not challenge.is_cancelled and (challenge.ended_at is None or lingers),
        "board": table_context(request, results.ranking(challenge, viewpoint, visitor)),
        "winner": winner,
        "is_podium_only": challenge.is_assigned and podiums.hides_from(visitor, challenge.puzzle),
        "is_shut_out": rosters.is_shut_out(challenge, visitor),
        "rated_run": entering.attempt_of(visitor, challenge) if is_decided else None,
        "off_the_board": _off_the_board(challenge, viewpoint),
        "offers_rematch": offers_rematch,
        "has_rematch": has_rematch,
    }


def _off_the_board(challenge: Challenge, viewpoint: Viewpoint) -> list[NameList]:
    if challenge.is_assigned:
        return []  # Who has not done a task is for its teacher's page.
    everyone = rosters.progress(challenge, viewpoint)
    badges = (
        _BADGES | {State.NOT_BEGUN: (phrase("Did not play"), "plain")}
        if challenge.is_closed
        else _BADGES
    )
    return [
        NameList(label, tone, names[:MOST_NAMES_SHOWN], len(names[MOST_NAMES_SHOWN:]))
        for state, (label, tone) in badges.items()
        if (names := [each.name for each in everyone if each.state is state])
    ]


def _league_panel(request: HttpRequest, challenge: Challenge) -> Json:
    league = leagues.find(challenge.kind, challenge.league)
    return {
        "panel": "leaderboard/challenges/league_panel.html",
        **boards.league_context(request, league),
    }
