"""The challenges that guests have sent from one browser.

A guest's identity lapses after a short while, because computers are shared. The browser
remembers these for longer, and whoever signs in there is asked whether they were theirs.
"""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import privacy, visitors
from leaderboard.models import Challenge

MOST_REMEMBERED = 100
_SESSION_KEY = "sent_challenges"


def remember(request: HttpRequest, challenges: Iterable[Challenge]) -> None:
    known = request.session.get(_SESSION_KEY, [])
    if new := [each.pk for each in challenges if each.guest_creator_id and each.pk not in known]:
        request.session[_SESSION_KEY] = [*known, *new][-MOST_REMEMBERED:]


def forget(request: HttpRequest, challenge: Challenge) -> None:
    known = request.session.get(_SESSION_KEY, [])
    request.session[_SESSION_KEY] = [each for each in known if each != challenge.pk]


def unclaimed(request: HttpRequest) -> QuerySet[Challenge]:
    """Those sent from this browser that still belong to a guest, newest first."""
    if privacy.is_pupil(getattr(request, "user", None)):
        return Challenge.objects.none()
    ids = list(request.session.get(_SESSION_KEY, []))
    if lapsed := visitors.lapsed_guest(request):
        ids += lapsed.challenges.values_list("pk", flat=True)
    sent = Challenge.objects.filter(pk__in=ids, guest_creator__isnull=False, is_cancelled=False)
    return sent.select_related("to_beat").defer("to_beat__log").order_by("-created_at")
