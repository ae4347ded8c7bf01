"""Standing boards across all sealed games with the same options."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from leaderboard.challenges import sealing
from leaderboard.challenges.creating import USUAL_LIFETIME
from leaderboard.challenges.rankings import ANYONE, Ranking, Viewpoint
from leaderboard.models import Challenge, Run
from puzzles import registry
from puzzles.engine.errors import NotFoundError, OptionError
from puzzles.engine.kind import AnyKind, Measure
from puzzles.engine.options import Preset

BY_TIME = "time"


@dataclass(frozen=True)
class League:
    kind: AnyKind
    preset: Preset

    def get_absolute_url(self) -> str:
        return reverse("challenges:league", args=[self.kind.name, self.preset.name])

    @property
    def orders(self) -> dict[str, str]:
        """The name and label of each figure that the league has a board for."""
        return {BY_TIME: "Time"} | {m.name: m.label for m in self.kind.measures if m.ranks}

    def ranking(self, by: str = BY_TIME, viewpoint: Viewpoint = ANYONE) -> Ranking:
        # A measure is a statistic of its puzzle, so a game counts only once its seal has lifted.
        games = Challenge.objects.filter(
            kind=self.kind.name, league=self.preset.name, puzzle__sealed_until__lte=timezone.now()
        )
        runs = Run.objects.filter(sealed=True, puzzle__in=games.values("puzzle"))
        return Ranking(runs, viewpoint, self._measure(by))

    def _measure(self, name: str) -> Measure | None:
        if name not in self.orders:
            raise OptionError("by", f"This league is ranked by: {', '.join(self.orders)}.")
        return next((measure for measure in self.kind.measures if measure.name == name), None)

    def solo_game(self, player: Player) -> Challenge:
        """A sealed game for the player alone. One that they have not yet begun is used again."""
        unbegun = player.challenges.filter(
            is_solo=True,
            kind=self.kind.name,
            league=self.preset.name,
            closes_at__gt=timezone.now() + USUAL_LIFETIME / 2,
            entries=None,
        )
        return unbegun.first() or self._new_game(player)

    def _new_game(self, player: Player) -> Challenge:
        puzzle = sealing.secret_puzzle(self.kind, self.kind.read_options(self.preset.options))
        deadline = timezone.now() + USUAL_LIFETIME
        draft = Challenge(
            mode=Challenge.Mode.SEALED, creator=player, is_solo=True, deadline=deadline
        )
        return sealing.seal(puzzle, draft)


def all_leagues() -> list[League]:
    return [League(site.kind, preset) for site in registry.sites() for preset in site.kind.leagues]


def find(kind_name: str, name: str | None = None) -> League:
    """That league, or with no name the kind's first."""
    for league in all_leagues():
        if league.kind.name == kind_name and name in (None, league.preset.name):
            return league
    raise NotFoundError("There is no such league.")
