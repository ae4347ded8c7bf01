from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts import privacy
from accounts.models import Player, PlayerGroup
from accounts.visitors import GUEST_IDLE_LIMIT, owner_of
from i18n.dates import local_date
from i18n.messages import counted_phrase
from leaderboard import podiums
from leaderboard.challenges import leagues, listing, results
from leaderboard.models import Challenge, Run
from leaderboard.runs.clock import milliseconds
from leaderboard.standings import Standing
from leaderboard.viewpoints import Viewpoint
from puzzles.engine.kind import AnyKind, Json

register = template.Library()

LATEST_OF_A_GROUP = 5


@dataclass(frozen=True)
class Margin:
    """How a run compares with the time to beat."""

    rival: Run
    is_ahead: bool
    gap_ms: int


@dataclass(frozen=True)
class Position:
    """Where a player stands in a league or a challenge, and how many stand there."""

    best: Standing
    players: int


@dataclass(frozen=True)
class NextSteps:
    challenge: Challenge | None
    margin: Margin | None
    can_challenge: bool
    ghost: Run | None
    position: Position | None = None
    is_late: bool = False

    @property
    def query(self) -> str:
        """What keeps a link inside the challenge."""
        return f"?challenge={self.challenge.pk}" if self.challenge else ""


@register.simple_tag
def next_steps(run: Run, kind: AnyKind) -> NextSteps:
    """What a result card says of a run's challenge, and offers besides playing again."""
    code = run.puzzle.public_code
    can_race = code and not kind.first_attempt_only
    entered = Challenge.objects.filter(entries__run=run, is_cancelled=False)
    challenge = entered.select_related("puzzle").order_by("created_at").first()
    is_late = bool(challenge and not results.counted_runs(challenge).filter(pk=run.pk).exists())
    counts_in = challenge if run.is_clean and not is_late else None
    return NextSteps(
        challenge=challenge,
        margin=_margin(run, counts_in) if counts_in else None,
        can_challenge=not (code is None or kind.never_ranks(code) or privacy.is_pupil(run.player)),
        ghost=results.best_clean_run(owner_of(run), run.puzzle) if can_race else None,
        position=_position(run.player, challenge) if challenge and run.player else None,
        is_late=is_late,
    )


def _position(player: Player, challenge: Challenge) -> Position | None:
    if podiums.hides_from(player, challenge.puzzle):
        return None  # Such a board does not say how many are on it.
    viewpoint = Viewpoint(player)
    board = results.ranking(challenge, viewpoint)
    if challenge.is_solo:
        board = leagues.find(challenge.kind, challenge.league).ranking(viewpoint=viewpoint)
    return Position(best, board.count()) if (best := board.mine()) else None


def _margin(run: Run, challenge: Challenge) -> Margin | None:
    rival = results.rival(challenge, run.player)
    if rival is None or owner_of(rival) == owner_of(run):
        return None
    lead_ms = (rival.time_ms or 0) - (run.time_ms or 0)
    return Margin(rival, lead_ms > 0, abs(lead_ms))


@register.simple_tag
def countdown(moment: datetime) -> SafeString:
    """The time left by the server's clock, which `countdown.js` keeps running."""
    left_ms = milliseconds(moment - timezone.now())
    return format_html(
        '<time class="number" datetime="{}" data-left-ms="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        left_ms,
        _time_left(left_ms),
    )


def _time_left(ms: int) -> str:
    """Just as `countdown.js` writes it, so that the words do not jump when it takes over."""
    seconds = max(0, ceil(ms / 1000))
    days, hours = divmod((seconds + 1800) // 3600, 24)
    if days and hours:
        return counted_phrase(
            "%(count)s day %(hours)s h", "%(count)s days %(hours)s h", days, hours=hours
        )
    if days:
        return counted_phrase("%(count)s day", "%(count)s days", days)
    return str(timedelta(seconds=seconds))


@register.simple_tag
def local_time(moment: datetime, style: str = "full") -> SafeString:
    """A moment in UTC, which `local_time.js` rewrites. The style "clock" leaves the date out."""
    in_utc = local_date(moment.astimezone(UTC), "clock" if style == "clock" else "moment")
    return format_html(
        '<span class="number" data-local-time="{}" data-style="{}">{} UTC</span>',
        moment.isoformat(timespec="seconds"),
        style,
        in_utc,
    )


@register.simple_tag
def minutes_to_claim() -> int:
    return GUEST_IDLE_LIMIT // timedelta(minutes=1)


@register.inclusion_tag("leaderboard/challenges/of_group.html")
def group_challenges(group: PlayerGroup, user: Player, unless_empty: bool = False) -> Json:
    latest = list(listing.challenges_for(user, group.pk)[: LATEST_OF_A_GROUP + 1])
    return {
        "group": group,
        "user": user,
        "is_shown": latest or not unless_empty,
        "summaries": listing.summarise(latest[:LATEST_OF_A_GROUP], user),
        "has_more": len(latest) > LATEST_OF_A_GROUP,
    }
