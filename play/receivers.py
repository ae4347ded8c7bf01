from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest

from accounts import visitors
from accounts.models import Player
from i18n.messages import phrase
from leaderboard.challenges import senders
from play.claiming import claim, news_of

_IDLE_MINUTES = visitors.GUEST_IDLE_LIMIT // timedelta(minutes=1)
_NOT_CLAIMED = phrase(
    "An earlier run in this browser was not claimed, because nobody played here for "
    "%(minutes)s minutes after it. Play that puzzle again to be ranked.",
    minutes=_IDLE_MINUTES,
)
_CLAIMABLE = phrase(
    "A guest sent a challenge from this browser. If it was you, claim it in Challenges."
)


def claim_on_sign_in(request: HttpRequest, user: Player, **_: object) -> None:
    guest, lapsed = visitors.active_guest(request), visitors.lapsed_guest(request)
    if guest is not None and (runs := claim(guest, user)):
        messages.info(request, news_of(runs), fail_silently=True)
    sent = list(senders.unclaimed(request))
    senders.remember(request, sent)
    visitors.forget_guest(request)
    if sent:
        messages.info(request, _CLAIMABLE, fail_silently=True)
    claimable = [challenge.puzzle_id for challenge in sent]
    if lapsed and lapsed.runs.filter(is_clean=True).exclude(puzzle__in=claimable).exists():
        messages.error(request, _NOT_CLAIMED, fail_silently=True)
