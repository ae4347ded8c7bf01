"""Telling friends that their time has been beaten."""

from django.urls import reverse

from accounts import circles, inbox
from leaderboard.models import Best, Run


def tell_overtaken(run: Run, previous_ms: int | None) -> None:
    """Tell the friends whom this new best has passed, and whom the last one had not."""
    code = run.puzzle.public_code
    if run.player is None or code is None:
        return
    passed = Best.objects.filter(
        puzzle=run.puzzle_id, time_ms__gt=run.time_ms, player__befriended__player=run.player_id
    )
    if previous_ms is not None:
        passed = passed.filter(time_ms__lte=previous_ms)
    if ids := list(passed.values_list("player_id", flat=True)):
        friends = circles.friends_of(run.player).filter(pk__in=ids)
        url = reverse("play:puzzle", args=[code])
        inbox.notify(friends, sender=run.player, text=f"beat your time on {code[:60]}", url=url)
