from django.contrib import messages
from django.http import HttpRequest

from accounts import visitors
from accounts.models import Player
from leaderboard.models import Run
from play.claiming import claim
from puzzles.templatetags.puzzles import duration


def claim_on_sign_in(request: HttpRequest, user: Player, **_: object) -> None:
    guest = visitors.active_guest(request)
    visitors.forget_guest(request)
    if guest is not None and (runs := claim(guest, user)):
        messages.info(request, _news_of(runs), fail_silently=True)


def _news_of(runs: list[Run]) -> str:
    last = runs[-1]
    lead = "You claimed your run." if len(runs) == 1 else f"You claimed your {len(runs)} runs."
    if last.rank and last.time_ms is not None:
        return f"{lead} With {duration(last.time_ms)} you are ranked {last.rank}."
    return f"{lead} {last.reason}"
