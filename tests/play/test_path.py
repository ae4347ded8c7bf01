import hashlib

import pytest

from play import path
from puzzles import catalogue
from tests.playing import winning_log

pytestmark = pytest.mark.django_db

FIRST, SECOND = list(path.steps())[:2]
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}


def test_the_sixty_mazes_are_the_same_for_ever():
    puzzles = [catalogue.find(code) for code in path.steps()]
    listed = " ".join(f"{puzzle.code} {puzzle.fingerprint}" for puzzle in puzzles)

    assert len({puzzle.fingerprint for puzzle in puzzles}) == 60
    assert hashlib.sha256(listed.encode()).hexdigest()[:16] == "d6037e98f306ad44"


def test_it_leads_through_each_grid_then_bridges_then_loops():
    options = [step.site.kind.options_of(code) for code, step in path.steps().items()]

    grids = [each.get("grid", "square") for each in options[:40]]
    assert grids == [grid for grid in ("square", "hex", "triangle", "circle") for _ in range(10)]
    assert all(catalogue.find(code).content.bridges for code in list(path.steps())[40:50])
    assert all(each["loops"] for each in options[50:])


def test_five_steps_a_second_earn_every_star_for_time():
    assert [s.number for c, s in path.steps().items() if 200 * len(winning_log(c)) > s.par_ms] == []


def wandering(gap_ms):
    moves = [move for _, move in winning_log(FIRST)]
    moves = [moves[0], BACK[moves[0]]] * 3 + moves
    return [[index * gap_ms, move] for index, move in enumerate(moves)]


@pytest.mark.parametrize("is_guest", [False, True])
def test_stars_are_for_finishing_time_and_route_in_one_run(as_player, ada, is_guest):
    me = as_player(None if is_guest else ada)

    def stars_after(log):
        me.finish(me.start(FIRST), log)
        return me.client.get("/path/").context["progress"].earned

    assert stars_after(wandering(3000)) == 1
    assert stars_after(wandering(100)) == 2
    assert stars_after(winning_log(FIRST, 3000)) == 2
    assert stars_after(winning_log(FIRST)) == 3
    assert stars_after(wandering(3000)) == 3
    assert "Play maze 2" in me.client.get("/path/").text


def test_the_solution_leaves_one_star_and_the_way_on(as_ada):
    as_ada.post(f"puzzles/{FIRST}/solution/")

    card = as_ada.client.get(f"/runs/{as_ada.play(FIRST)['id']}/result/").text

    assert 'aria-label="1 star"' in card
    assert f'class="button primary" href="/play/{SECOND}/"' in card
