import pytest

from leaderboard import featured
from play import path
from tests.challenging import begin, create, create_sealed, race, secret_code, win
from tests.playing import MAZE, winning_log

pytestmark = pytest.mark.django_db

PERFECT = "A perfect route!"


def card(who, result):
    return who.client.get(f"/runs/{result['id']}/result/")


def test_praise_is_for_the_greatest_thing_that_is_true(as_ada, as_player, ben):
    other = as_player(ben)
    games = [
        (as_ada, 300, ["Yours is the first time on this board!"]),
        (other, 500, []),
        (other, 400, ["A new personal best!"]),
        (other, 200, ["You take first place!"]),
        (other, 150, ["A new record!"]),
        (other, 150, []),
    ]

    for who, gap_ms, words in games:
        assert card(who, who.play(gap_ms=gap_ms)).context["praise"] == [*words, PERFECT]


def test_a_wrong_turn_is_not_perfect_and_help_is_neither_praised_nor_shared(as_player):
    guest, moves = as_player(), [move for _, move in winning_log()]
    moves = [moves[0], {"R": "L", "D": "U"}[moves[0]], *moves]
    wandered = guest.finish(guest.start(), [[100 * n, move] for n, move in enumerate(moves)])
    assert card(guest, wandered).context["praise"] == []

    guest.post("puzzles/k5x5-seen/solution/")
    helped = guest.play("k5x5-seen")

    assert (card(guest, helped).context["praise"], card(guest, helped).context["share"]) == (
        [],
        None,
    )
    assert guest.client.get(f"/runs/{helped['id']}/picture.png").status_code == 404


def test_a_result_has_one_next_step(as_ada, as_player, ben):
    guest, first, last = as_player(), *list(path.steps())[::59]
    results = [
        (as_ada, as_ada.play(), "New puzzle like this"),
        (guest, guest.play(), "Sign up to claim it"),
        (guest, guest.play(first), "Next maze"),
        (as_ada, as_ada.play(last), "See your stars"),
        (as_ada, as_ada.play(featured.today()[0].code), "Next level: Medium"),
        (as_ada, race(as_ada, create(as_player(ben), code="k5x5-race")), "Standings"),
    ]

    for who, result, label in results:
        _, button = card(who, result).text.split('primary"')
        assert label in button.partition("</")[0]


def test_the_picture_shows_the_time_and_nothing_of_the_route(as_ada, settings):
    straight, moves = as_ada.play(), [move for _, move in winning_log()]
    moves = [moves[0], {"R": "L", "D": "U"}[moves[0]], *moves]
    ends_at = winning_log()[-1][0]
    log = [[ends_at * n // (len(moves) - 1), move] for n, move in enumerate(moves)]
    results = [straight, as_ada.finish(as_ada.start(), log), as_ada.play(gap_ms=200)]

    one, same_time, slower = (as_ada.client.get(f"/runs/{r['id']}/picture.png") for r in results)

    assert one.content == same_time.content != slower.content
    assert (
        card(as_ada, straight).context["share"].text.endswith(f"{settings.SITE_URL}/play/{MAZE}/")
    )


def test_sharing_a_sealed_game_gives_away_neither_its_code_nor_its_looks(as_ada):
    challenges = [create_sealed(as_ada), create_sealed(as_ada)]
    results = []
    for challenge in challenges:
        run = begin(as_ada, f"challenges/{challenge}/runs/")
        results.append(as_ada.finish(run, winning_log(secret_code(challenge)), after_s=60))
        page = card(as_ada, results[-1])
        assert page.context["share"].link.endswith(f"/challenges/{challenge}/")
        assert secret_code(challenge) not in page.text
        assert PERFECT not in page.text, "It would tell the shortest path."

    one, other = (as_ada.client.get(f"/runs/{each['id']}/picture.png") for each in results)
    assert one.content == other.content
    daily = win(as_ada, begin(as_ada, "daily/maze/runs/"))
    assert card(as_ada, daily).context["share"].link.endswith("/daily/maze/")
