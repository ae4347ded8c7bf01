"""Telling friends that their time has been beaten."""

from django.urls import reverse

import plainsql
from accounts import inbox
from accounts.models import Friendship, Player
from i18n.messages import phrase
from leaderboard.models import Run

_BEATEN = inbox.define(
    "board.beaten",
    phrase("%(sender)s beat your time on %(code)s"),
    was=r"beat your time on (?P<code>\S+)",
)


def tell_overtaken(run: Run, previous_ms: int | None) -> None:
    """Tell the friends whom this new best has passed, and whom the last one had not."""
    code = run.puzzle.public_code
    if run.player is None or code is None or run.puzzle.podium_of_id:
        return
    friend_ids = [pk for [pk] in plainsql.values(Friendship, ("friend",), player=run.player_id)]
    if not friend_ids:
        return
    passed = {"bests__puzzle": run.puzzle_id, "bests__time_ms__gt": run.time_ms}
    if previous_ms is not None:
        passed["bests__time_ms__lte"] = previous_ms
    if friends := list(Player.objects.filter(pk__in=friend_ids, **passed)):
        url = reverse("play:puzzle", args=[code])
        inbox.tell(friends, _BEATEN, {"code": code[:60]}, sender=run.player, url=url)
