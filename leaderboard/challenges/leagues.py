"""Standing boards across all sealed games with the same options."""

import secrets
from dataclasses import dataclass

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from i18n.messages import phrase
from leaderboard.challenges import sealing
from leaderboard.challenges.creating import USUAL_LIFETIME
from leaderboard.challenges.rankings import Place, Ranking, first_place
from leaderboard.models import Challenge, Entry, Run
from leaderboard.viewpoints import ANYONE, Viewpoint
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
    def key(self) -> str:
        return f"{self.kind.name}/{self.preset.name}"

    @property
    def orders(self) -> dict[str, str]:
        """The name and label of each figure that the league has a board for."""
        return {BY_TIME: phrase("Time")} | {m.name: m.label for m in self.kind.measures if m.ranks}

    def ranking(self, by: str = BY_TIME, viewpoint: Viewpoint = ANYONE) -> Ranking:
        contenders = Run.objects.filter(entries__contends_in=self.key)
        return Ranking(_unsealed(contenders), viewpoint, self._measure(by))

    def leader(self) -> Place | None:
        run = self.ranking().leading_run()
        return first_place(run) if run else None

    def pick_contenders(self, player: Player) -> None:
        """Mark the player's best games, so that a board reads a few each, however many they play.

        Games still under a seal are marked too, since nothing happens at the moment that it lifts.
        """
        entries = Entry.objects.filter(
            run__player=player, challenge__kind=self.kind.name, challenge__league=self.preset.name
        )
        waiting = entries.filter(run__puzzle__sealed_until__gt=timezone.now())
        sealed = list(waiting.values_list("run", flat=True))
        settled = Run.objects.filter(pk__in=entries.values("run")).exclude(pk__in=sealed)
        bests = (Ranking(settled, measure=self._measure(by)).best_of(player) for by in self.orders)
        kept = [*sealed, *(run.pk for run in bests if run)]
        entries.exclude(contends_in="").exclude(run__in=kept).update(contends_in="")
        entries.filter(run__in=kept).update(contends_in=self.key)

    def _measure(self, name: str) -> Measure | None:
        if name not in self.orders:
            raise OptionError(
                "by", phrase("This league is ranked by: %(orders)s.", orders=list(self.orders))
            )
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
        options = self.kind.varied(self.preset.options, secrets.randbits(32))
        puzzle = sealing.secret_puzzle(self.kind, self.kind.read_options(options))
        deadline = timezone.now() + USUAL_LIFETIME
        draft = Challenge(
            mode=Challenge.Mode.SEALED, creator=player, is_solo=True, deadline=deadline
        )
        return sealing.seal(puzzle, draft)


def _unsealed(runs: QuerySet[Run]) -> QuerySet[Run]:
    """A measure is a statistic of its puzzle, so a game counts only once its seal has lifted."""
    return runs.filter(puzzle__sealed_until__lte=timezone.now())


def follow_game(player: Player, challenge: Challenge) -> None:
    for league in all_leagues():
        if (league.kind.name, league.preset.name) == (challenge.kind, challenge.league):
            league.pick_contenders(player)


def all_leagues() -> list[League]:
    return [League(site.kind, preset) for site in registry.sites() for preset in site.kind.leagues]


def find(kind_name: str, name: str | None = None) -> League:
    """That league, or with no name the kind's first."""
    for league in all_leagues():
        if league.kind.name == kind_name and name in (None, league.preset.name):
            return league
    raise NotFoundError(phrase("There is no such league."))
