from dataclasses import dataclass
from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timeuntil

from accounts.visitors import owner_of
from leaderboard.challenges import results
from leaderboard.models import Challenge, Run
from leaderboard.runs.clock import milliseconds
from puzzles.engine.kind import AnyKind

register = template.Library()


@dataclass(frozen=True)
class Margin:
    """How a run compares with the time to beat."""

    rival: Run
    is_ahead: bool
    gap_ms: int


@dataclass(frozen=True)
class NextSteps:
    challenge: Challenge | None
    margin: Margin | None
    can_challenge: bool
    ghost: Run | None


@register.simple_tag
def next_steps(run: Run, kind: AnyKind) -> NextSteps:
    """What a result card offers besides playing again."""
    code = run.puzzle.public_code
    can_race = code and not kind.first_attempt_only
    challenge = Challenge.objects.filter(entries__run=run).order_by("created_at").first()
    return NextSteps(
        challenge=challenge,
        margin=_margin(run, challenge) if challenge and run.is_clean else None,
        can_challenge=code is not None and not kind.never_ranks(code),
        ghost=results.best_clean_run(owner_of(run), run.puzzle) if can_race else None,
    )


def _margin(run: Run, challenge: Challenge) -> Margin | None:
    rival = results.rival(challenge)
    if rival is None or owner_of(rival) == owner_of(run):
        return None
    lead_ms = (rival.time_ms or 0) - (run.time_ms or 0)
    return Margin(rival, lead_ms > 0, abs(lead_ms))


@register.simple_tag
def countdown(moment: datetime) -> SafeString:
    """The time left by the server's clock, which `countdown.js` keeps running."""
    return format_html(
        '<time class="number" datetime="{}" data-left-ms="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        milliseconds(moment - timezone.now()),
        timeuntil(moment),
    )
