import random
import statistics

import pytest

from ratings import skill
from ratings.skill import Racer, Skill


def ranks(values):
    in_order = sorted(values)
    return [in_order.index(value) for value in values]


@pytest.mark.parametrize("field", [2, 5, 25, 200])
def test_twenty_races_each_put_200_players_in_order_of_skill(field):
    chance = random.Random(field)
    talent = [chance.gauss(0, 1) for _ in range(200)]
    skills = [Skill()] * 200
    for _ in range(20):
        drawn = chance.sample(range(200), 200)
        for first in range(0, 200, field):
            # A player's form varies half as much as players do.
            order = sorted(
                drawn[first : first + field], key=lambda p: -chance.gauss(talent[p], 0.5)
            )
            for heat in skill.heats(order):
                racers = [Racer(skills[player], order.index(player) + 1) for player in heat]
                for player, new in zip(heat, skill.rate(racers), strict=True):
                    skills[player] = new

    assert {each.races for each in skills} == {20}
    assert statistics.correlation(ranks(talent), ranks([each.rating for each in skills])) >= 0.9


def test_giving_up_beside_stronger_players_gains_nothing():
    weak, strong = Skill(10, 5), Skill(45, 2)
    heat = [Racer(strong, 1), Racer(weak, 2, False), *[Racer(strong, 2, False)] * 8]
    assert skill.rate(heat)[1].rating <= weak.rating
