from dataclasses import dataclass
from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timeuntil

from accounts.visitors import owner_of
from leaderboard.challenges.results import best_clean_run
from leaderboard.models import Challenge, Run
from leaderboard.runs.clock import milliseconds
from puzzles.engine.kind import AnyKind

register = template.Library()


@dataclass(frozen=True)
class NextSteps:
    challenge: Challenge | None
    can_challenge: bool
    ghost: Run | None


@register.simple_tag
def next_steps(run: Run, kind: AnyKind) -> NextSteps:
    """What a result card offers besides playing again."""
    code = run.puzzle.public_code
    can_race = code and not kind.first_attempt_only
    return NextSteps(
        challenge=Challenge.objects.filter(entries__run=run).order_by("created_at").first(),
        can_challenge=code is not None and not kind.never_ranks(code),
        ghost=best_clean_run(owner_of(run), run.puzzle) if can_race else None,
    )


@register.simple_tag
def countdown(moment: datetime) -> SafeString:
    """The time left by the server's clock, which `countdown.js` keeps running."""
    return format_html(
        '<time class="number" datetime="{}" data-left-ms="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        milliseconds(moment - timezone.now()),
        timeuntil(moment),
    )
