"""What the inbox says about challenges."""

from collections.abc import Collection, Iterable

from django.db.models import Min, Q

from accounts import circles, inbox
from accounts.models import Notice, Player
from accounts.sentences import Values
from accounts.visitors import owned_by, owner_of
from i18n.messages import phrase
from leaderboard.challenges import results, rosters
from leaderboard.models import Challenge, Run
from puzzles import catalogue, registry
from puzzles.templatetags.puzzles import duration

#: Each key's sentence for a challenge without a title, and for one with.
_SENTENCES = {
    "invited.open": (
        phrase("%(sender)s challenged you to a race (%(kind)s)"),
        phrase("%(sender)s challenged you to “%(title)s”, a race"),
    ),
    "invited.sealed": (
        phrase("%(sender)s challenged you to a sealed race (%(kind)s)"),
        phrase("%(sender)s challenged you to “%(title)s”, a sealed race"),
    ),
    "invited.fog": (
        phrase("%(sender)s challenged you to a fog race (%(kind)s)"),
        phrase("%(sender)s challenged you to “%(title)s”, a fog race"),
    ),
    "rematch.open": (
        phrase("%(sender)s challenged you to a rematch (%(kind)s)"),
        phrase("%(sender)s challenged you to a rematch of “%(title)s”"),
    ),
    "rematch.sealed": (
        phrase("%(sender)s challenged you to a sealed rematch (%(kind)s)"),
        phrase("%(sender)s challenged you to a sealed rematch of “%(title)s”"),
    ),
    "rematch.fog": (
        phrase("%(sender)s challenged you to a fog rematch (%(kind)s)"),
        phrase("%(sender)s challenged you to a fog rematch of “%(title)s”"),
    ),
    "beaten": (
        phrase("%(sender)s beat your time in a challenge (%(kind)s)"),
        phrase("%(sender)s beat your time in “%(title)s”"),
    ),
    "beaten.daily": (phrase("%(sender)s beat your time on the daily puzzle (%(kind)s)"),),
    "beaten.by_guest": (
        phrase("A guest beat your time in a challenge (%(kind)s)"),
        phrase("A guest beat your time in “%(title)s”"),
    ),
    "cancelled": (
        phrase("A challenge (%(kind)s) was cancelled"),
        phrase("“%(title)s” was cancelled"),
    ),
    "result.won": (
        phrase("%(sender)s won the challenge (%(kind)s) in %(time)s"),
        phrase("%(sender)s won “%(title)s” in %(time)s"),
    ),
    "result.you_won": (
        phrase("You won the challenge (%(kind)s) in %(time)s"),
        phrase("You won “%(title)s” in %(time)s"),
    ),
    "result.guest_won": (
        phrase("The guest who sent the challenge (%(kind)s) won it in %(time)s"),
        phrase("The guest who sent “%(title)s” won it in %(time)s"),
    ),
    "result.no_winner": (
        phrase("The challenge (%(kind)s) ended with no winner"),
        phrase("“%(title)s” ended with no winner"),
    ),
    "result.over": (phrase("The challenge (%(kind)s) is over"), phrase("“%(title)s” is over")),
    "result.changed": (
        phrase("The result of the challenge (%(kind)s) has changed"),
        phrase("The result of “%(title)s” has changed"),
    ),
}
_GAME = r"(?P<game>\w+)"
#: What version 1.0 stored instead of these keys.
_OLD_TEXTS = {
    "invited.open": f"challenged you to a {_GAME} race",
    "invited.sealed": f"challenged you to a sealed {_GAME} race",
    "invited.fog": f"challenged you to a fog {_GAME} race",
    "rematch.open": f"challenged you to a {_GAME} rematch",
    "rematch.sealed": f"challenged you to a sealed {_GAME} rematch",
    "rematch.fog": f"challenged you to a fog {_GAME} rematch",
    "beaten": f"beat your time in a {_GAME} challenge",
    "beaten.daily": f"beat your time on the daily {_GAME}",
}


def _present(values: Values) -> Values:
    time = duration(values.get("time_ms", 0))
    return {"kind": _kind_label(values), "title": values.get("title"), "time": time}


def _kind_label(values: Values) -> str:
    if "kind" in values:
        return registry.site_named(values["kind"]).kind.label
    labels = {site.kind.label.lower(): site.kind.label for site in registry.sites()}
    return labels.get(values["game"].lower()) or str(values["game"])


for _key, _templates in _SENTENCES.items():
    for _suffix, _template in zip(("", ".titled"), _templates, strict=False):
        _was = _OLD_TEXTS.get(_key + _suffix, "")
        inbox.define(f"challenge.{_key}{_suffix}", _template, _present, was=_was)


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
