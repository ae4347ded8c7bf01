"""Telling players that their time in a challenge has been beaten."""

from django.db.models import Min, Q

from accounts import circles, inbox
from accounts.models import Player
from leaderboard.challenges import results
from leaderboard.models import Challenge, Run


def tell_beaten(challenge: Challenge, run: Run) -> None:
    """Tell the creator and the runner's friends, if this run is the first to pass them."""
    runner = run.player
    if runner is None or run.status != Run.Status.RANKED or run.ruling or challenge.is_solo:
        return
    ranked = results.counted_runs(challenge).filter(status=Run.Status.RANKED)
    own = dict(ranked.filter(player=runner).values_list("pk", "time_ms"))
    if own.pop(run.pk, None) is None:
        return
    bests = (
        ranked.filter(_audience(challenge, runner)).values("player").annotate(best=Min("time_ms"))
    )
    passed = bests.filter(best__gt=run.time_ms)
    if own:
        passed = passed.filter(best__lte=min(time_ms or 0 for time_ms in own.values()))
    if beaten := list(Player.objects.filter(pk__in=passed.values("player"))):
        game = challenge.game
        where = f"on the daily {game}" if challenge.day else f"in a {game} challenge"
        url = challenge.get_absolute_url()
        inbox.notify(beaten, sender=runner, text=f"beat your time {where}", url=url)


def _audience(challenge: Challenge, runner: Player) -> Q:
    friends = Q(player__in=circles.friends_of(runner).values("pk"))
    creator = Q(player__in=[challenge.creator_id] if challenge.creator_id else [])
    # On a puzzle with no seal, its own board has already told the friends.
    return creator | friends if challenge.has_seal else creator & ~friends
