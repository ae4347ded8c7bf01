"""What the inbox says about challenges."""

from collections.abc import Collection, Iterable

from django.db.models import Min, Q

from accounts import circles, inbox
from accounts.models import Notice, Player
from accounts.sentences import Values
from accounts.visitors import owned_by, owner_of
from leaderboard.challenges import results, rosters
from leaderboard.models import Challenge, Run
from leaderboard.models.challenges import game_name
from puzzles import catalogue
from puzzles.templatetags.puzzles import duration

#: Each key's sentence for a challenge without a title, and for one with.
_SENTENCES = {
    "invited.open": (
        "{sender} challenged you to a {game} race",
        "{sender} challenged you to “{title}”, a {game} race",
    ),
    "invited.sealed": (
        "{sender} challenged you to a sealed {game} race",
        "{sender} challenged you to “{title}”, a sealed {game} race",
    ),
    "invited.fog": (
        "{sender} challenged you to a fog {game} race",
        "{sender} challenged you to “{title}”, a fog {game} race",
    ),
    "rematch.open": (
        "{sender} challenged you to a {game} rematch",
        "{sender} challenged you to a rematch of “{title}”",
    ),
    "rematch.sealed": (
        "{sender} challenged you to a sealed {game} rematch",
        "{sender} challenged you to a sealed rematch of “{title}”",
    ),
    "rematch.fog": (
        "{sender} challenged you to a fog {game} rematch",
        "{sender} challenged you to a fog rematch of “{title}”",
    ),
    "beaten": (
        "{sender} beat your time in a {game} challenge",
        "{sender} beat your time in “{title}”",
    ),
    "beaten.daily": ("{sender} beat your time on the daily {game}",),
    "beaten.by_guest": (
        "A guest beat your time in a {game} challenge",
        "A guest beat your time in “{title}”",
    ),
    "cancelled": ("A {game} challenge was cancelled", "“{title}” was cancelled"),
    "result.won": (
        "{sender} won the {game} challenge in {time}",
        "{sender} won “{title}” in {time}",
    ),
    "result.you_won": ("You won the {game} challenge in {time}", "You won “{title}” in {time}"),
    "result.guest_won": (
        "The guest who sent the {game} challenge won it in {time}",
        "The guest who sent “{title}” won it in {time}",
    ),
    "result.no_winner": (
        "The {game} challenge ended with no winner",
        "“{title}” ended with no winner",
    ),
    "result.over": ("The {game} challenge is over", "“{title}” is over"),
    "result.changed": (
        "The result of the {game} challenge has changed",
        "The result of “{title}” has changed",
    ),
}


def _present(values: Values) -> Values:
    time = duration(values.get("time_ms", 0))
    return {"game": game_name(values["kind"]), "title": values.get("title"), "time": time}


for _key, _templates in _SENTENCES.items():
    for _suffix, _template in zip(("", ".titled"), _templates, strict=False):
        inbox.define(f"challenge.{_key}{_suffix}", _template, _present)


def _tell(
    recipients: Iterable[Player],
    key: str,
    challenge: Challenge,
    sender: Player | None = None,
    **values: object,
) -> None:
    values["kind"] = challenge.kind
    if challenge.title:
        key, values["title"] = f"{key}.titled", challenge.title
    url = challenge.get_absolute_url()
    inbox.tell(recipients, f"challenge.{key}", values, sender=sender, url=url)


def tell_invited(challenge: Challenge, invitees: Collection[Player]) -> None:
    occasion = "rematch" if challenge.rematch_of_id else "invited"
    _tell(invitees, f"{occasion}.{challenge.mode}", challenge, challenge.creator)


def tell_cancelled(challenge: Challenge) -> None:
    _tell(rosters.audience(challenge) - {challenge.creator}, "cancelled", challenge)


def tell_result(challenge: Challenge, winner: Run | None) -> None:
    if not challenge.is_friendly:
        return
    everyone = rosters.audience(challenge)
    if winner is None:
        _tell(everyone, "result.no_winner", challenge)
    elif winner.player is None:
        _tell(everyone, "result.guest_won", challenge, time_ms=winner.time_ms)
    else:
        blocked = circles.blocked_ids(winner.player)
        _tell([winner.player], "result.you_won", challenge, time_ms=winner.time_ms)
        _tell(everyone, "result.won", challenge, winner.player, time_ms=winner.time_ms)
        _tell([each for each in everyone if each.pk in blocked], "result.over", challenge)


def correct_result(challenge: Challenge, winner: Run | None) -> None:
    """Replace a result that has turned out wrong, in the inboxes that hold it."""
    if not challenge.is_friendly:
        return
    everyone = rosters.audience(challenge)
    told = Notice.objects.filter(
        recipient__in=everyone,
        url=challenge.get_absolute_url(),
        key__startswith="challenge.result.",
    )
    readers = set(told.filter(is_read=True).values_list("recipient", flat=True))
    if told.delete()[0]:
        _tell([each for each in everyone if each.pk in readers], "result.changed", challenge)
        tell_result(challenge, winner)


def tell_beaten(challenge: Challenge, run: Run) -> None:
    """Tell the creator and the runner's friends, if this run is the first to pass them."""
    was_held = bool(run.doubt) and run.ruling == Run.Ruling.RESTORED
    if not run.is_clean or (run.ruling and not was_held) or challenge.is_solo:
        return
    if not (rivals := _rivals(challenge, run)):
        return
    clean = results.counted_runs(challenge).filter(puzzle=challenge.puzzle_id, is_clean=True)
    own = dict(clean.filter(owned_by(owner_of(run))).values_list("pk", "time_ms"))
    if own.pop(run.pk, None) is None:
        return
    bests = clean.filter(player__in=rivals).values("player").annotate(best=Min("time_ms"))
    passed = bests.filter(best__gt=run.time_ms)
    if own:
        passed = passed.filter(best__lte=min(time_ms or 0 for time_ms in own.values()))
    beaten = Player.objects.filter(pk__in=passed.values("player"))
    if run.player is None:
        _tell(beaten, "beaten.by_guest", challenge)
    else:
        key = "beaten.daily" if challenge.day else "beaten"
        _tell(beaten.exclude(_told_by_board(challenge, run)), key, challenge, run.player)


def _rivals(challenge: Challenge, run: Run) -> set[int]:
    """Without a seal, friends hear from the puzzle's own board."""
    rivals = {challenge.creator_id} if challenge.creator_id else set()
    if challenge.has_seal and run.player:
        rivals.update(run.player.friendships.values_list("friend", flat=True))
    return rivals - {run.player_id}


def _told_by_board(challenge: Challenge, run: Run) -> Q:
    """Those who have just heard of this run from the puzzle's own board."""
    if challenge.puzzle.is_sealed:
        return Q()
    url = catalogue.from_stored(challenge.puzzle).get_absolute_url()
    told = Notice.objects.filter(sender=run.player, url=url, created_at__gte=run.finished_at)
    return Q(pk__in=told.values("recipient"))
