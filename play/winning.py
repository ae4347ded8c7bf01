"""What a won run is praised for, and how it is shared."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext

from accounts import privacy
from accounts.links import full_url
from i18n.messages import phrase
from leaderboard.models import Challenge, Run
from leaderboard.standings import Standings
from play import path
from puzzles import registry
from puzzles.templatetags.puzzles import duration


def praise(run: Run, standings: Standings, previous_ms: int | None) -> list[str]:
    """For its time, the greatest thing that is true; then for its route."""
    if not run.is_clean:
        return []
    is_perfect = registry.site_named(run.puzzle.kind).detour(run.public_measures) == 0
    words = [_for_time(run, standings, previous_ms), is_perfect and phrase("A perfect route!")]
    return [each for each in words if each]


def _for_time(run: Run, standings: Standings, previous_ms: int | None) -> str | None:
    mine = standings.mine()
    if mine and (mine.rank, mine.run) == (1, run.pk):
        for second in standings[1:2]:
            if previous_ms is None or previous_ms >= second.time_ms:
                return phrase("You take first place!")
            return phrase("A new record!")
        if previous_ms is None and not run.sealed:
            return phrase("Yours is the first time on this board!")
    if previous_ms is not None and (run.time_ms or 0) < previous_ms:
        return phrase("A new personal best!")
    return None


@dataclass(frozen=True)
class Share:
    """It holds no move, and no code while the puzzle is sealed."""

    title: str
    time: str
    link: str

    @property
    def text(self) -> str:
        dare = gettext("My time is %(time)s. Can you beat it?") % {"time": self.time}
        return f"{self.title}\n{dare}\n{self.link}"

    @property
    def lines(self) -> tuple[str, str, str]:
        """For the picture."""
        return self.title, self.time, gettext("Can you beat it?")


def share_of(run: Run) -> Share | None:
    """None unless the time was fairly won, and others have somewhere to try for it.

    A pupil is offered nothing to share.
    """
    if not run.is_clean or privacy.is_pupil(run.player):
        return None
    site, time = registry.site_named(run.puzzle.kind), duration(run.time_ms or 0)
    if code := run.puzzle.public_code:
        title = str(site.kind.label)
        if step := path.steps().get(code):
            title = gettext("Path, maze %(number)s") % {"number": step.number}
        return Share(title, time, full_url(reverse("play:puzzle", args=[code])))
    challenge = Challenge.objects.filter(puzzle=run.puzzle_id, is_solo=False).first()
    if challenge is None:
        return None
    if challenge.day:
        return Share(challenge.label, time, full_url(reverse("races:daily", args=[site.kind.name])))
    return Share(challenge.label, time, challenge.link)
