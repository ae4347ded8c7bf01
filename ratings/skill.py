"""What a race does to its players' ratings, by OpenSkill's Plackett-Luce model."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from openskill.models import PlackettLuce

T = TypeVar("T")

#: A rating is provisional until its player has had so many races.
PROVISIONAL_RACES = 5
#: The model's work grows with the square of the field, so a larger one is rated in heats.
HEAT_SIZE = 10
_POINTS_A_MU = 40
_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def rating(self) -> int:
        """Not the model's cautious figure, which a loss can raise by making it surer."""
        return round(self.mu * _POINTS_A_MU)


class Racer(NamedTuple):
    skill: Skill
    place: int
    has_finished: bool = True


def heats(field: Sequence[T]) -> list[Sequence[T]]:
    """A finishing order dealt out like cards, so that each heat spans the whole of it."""
    count = math.ceil(len(field) / HEAT_SIZE)
    return [field[first::count] for first in range(count)]


def rate(heat: Sequence[Racer]) -> list[Skill]:
    teams = [[_MODEL.rating(each.skill.mu, each.skill.sigma)] for each in heat]
    rated = _MODEL.rate(teams, ranks=[float(each.place) for each in heat])
    return [
        # Sharing last place with stronger players must not reward giving up.
        Skill(new.mu if has_finished else min(new.mu, old.mu), new.sigma, old.races + 1)
        for (old, _, has_finished), [new] in zip(heat, rated, strict=True)
    ]
