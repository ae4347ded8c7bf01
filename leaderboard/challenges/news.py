"""What the inbox says about challenges."""

from collections.abc import Collection, Iterable, Sequence

from django.db.models import Min, Q, QuerySet

from accounts import circles, inbox, privacy
from accounts.models import Notice, Player
from accounts.sentences import Values
from accounts.visitors import owned_by, owner_of
from background.batches import MOST_ROWS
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


def tell_ending(challenge: Challenge, *, only_to_correct: bool = False) -> None:
    """Begin to tell everyone of its result or cancellation. The caller holds its lock."""
    if not challenge.is_friendly:
        return
    first = rosters.audience(challenge, most=MOST_ROWS)
    if not only_to_correct or _results_told(challenge, first).exists():
        _tell_ending(challenge, first)


def go_on_telling(challenge: Challenge) -> None:
    """Tell the next batch of a large audience. The caller holds the challenge's lock."""
    if (after := challenge.told_up_to) is not None:
        _tell_ending(challenge, rosters.audience(challenge, after=after, most=MOST_ROWS))


def _tell_ending(challenge: Challenge, players: Sequence[Player]) -> None:
    if challenge.is_cancelled:
        _tell(set(players) - {challenge.creator}, "cancelled", challenge)
    else:
        _withdraw_result(challenge, players)
        _tell_result(challenge, players)
    challenge.told_up_to = players[-1].pk if len(players) == MOST_ROWS else None
    challenge.save(update_fields=["told_up_to"])


def _results_told(challenge: Challenge, players: Sequence[Player]) -> QuerySet[Notice]:
    url = challenge.get_absolute_url()
    return Notice.objects.filter(
        recipient__in=players, url=url, key__startswith="challenge.result."
    )


def _withdraw_result(challenge: Challenge, players: Sequence[Player]) -> None:
    """An earlier result has turned out wrong. Those who read it are told so."""
    told = _results_told(challenge, players)
    readers = set(told.filter(is_read=True).values_list("recipient", flat=True))
    told.delete()
    _tell([each for each in players if each.pk in readers], "result.changed", challenge)


def _tell_result(challenge: Challenge, players: Sequence[Player]) -> None:
    winner = challenge.announced
    if winner is None:
        _tell(players, "result.no_winner", challenge)
    elif winner.player is None:
        _tell(players, "result.guest_won", challenge, time_ms=winner.time_ms)
    else:
        blocked = circles.blocked_ids(winner.player)
        _tell({winner.player} & {*players}, "result.you_won", challenge, time_ms=winner.time_ms)
        _tell(players, "result.won", challenge, winner.player, time_ms=winner.time_ms)
        near = {each.pk for each in privacy.within_reach(winner.player, players)} - blocked
        _tell([each for each in players if each.pk not in near], "result.over", challenge)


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
