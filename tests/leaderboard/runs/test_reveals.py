import pytest

from puzzles import catalogue
from puzzles.models import Reveal
from tests.playing import MAZE, winning_log


def test_showing_the_solution_marks_the_run_and_says_why(as_player, ada):
    me, log = as_player(ada), winning_log()
    run = me.start()

    path = me.post(f"runs/{run}/solution/", moves=log[:3]).json()["solution"]
    result = me.finish(run, log)

    assert (len(path), path[-1]) == (len(log) - 2, [5, 5])
    assert (result["status"], result["rank"]) == ("assisted", None)
    assert "shown the solution" in result["reason"]
    assert me.names_on_board() == []


def test_a_reveal_before_the_first_clean_finish_marks_every_later_run(as_player, ada):
    me = as_player(ada)
    me.post(f"runs/{me.open()}/solution/")

    assert [me.play()["status"] for _ in range(2)] == ["assisted", "assisted"]


def test_a_reveal_in_another_tab_marks_the_run_under_way(as_player, ada):
    me = as_player(ada)
    run = me.start()
    as_player(ada).post(f"puzzles/{MAZE}/solution/")

    assert me.finish(run, winning_log())["status"] == "assisted"


def test_another_spelling_does_not_dodge_a_reveal(as_player, ada):
    me = as_player(ada)
    me.post("puzzles/B6×6–TEST/solution/")

    assert me.play()["status"] == "assisted"


def test_another_code_for_the_same_walls_does_not_dodge_a_reveal(as_player, ada):
    codes = {}
    for seed in range(2000):
        puzzle = catalogue.build(*catalogue.read_code(f"b4x4-{seed}"))
        if (twin := codes.setdefault(puzzle.fingerprint, puzzle.code)) != puzzle.code:
            break
    assert twin != puzzle.code
    me = as_player(ada)
    me.post(f"puzzles/{twin}/solution/")

    assert me.play(puzzle.code)["status"] == "assisted"


def test_a_reveal_counts_only_for_that_player_and_that_maze(as_player, ada, ben):
    as_player(ada).post(f"puzzles/{MAZE}/solution/")

    assert as_player(ben).play()["status"] == "ranked"
    assert as_player(ada).play("b6x6-other")["status"] == "ranked"


def test_after_a_clean_finish_only_show_solution_marks_a_run_and_only_that_one(as_player, ada):
    me = as_player(ada)
    me.play()
    me.post(f"puzzles/{MAZE}/solution/")
    assert me.play()["status"] == "ranked"

    run = me.start()
    me.post(f"runs/{run}/solution/")

    assert me.finish(run, winning_log())["status"] == "assisted"
    assert me.play()["status"] == "ranked"


def test_a_held_finish_is_not_a_clean_one(as_player, ada):
    me = as_player(ada)
    assert me.play(gap_ms=0)["status"] == "held"
    me.post(f"puzzles/{MAZE}/solution/")

    assert me.play()["status"] == "assisted"


def test_assisted_comes_before_held(as_player, ada):
    me = as_player(ada)
    me.post(f"puzzles/{MAZE}/solution/")

    assert me.play(gap_ms=0)["status"] == "assisted"


def test_watching_someone_elses_run_is_a_reveal_but_ones_own_is_not(as_player, ada, ben):
    run = as_player(ada).play()["id"]

    for watcher in (ada, ben):
        assert as_player(watcher).post(f"runs/{run}/replay/").json()["moves"] == winning_log()

    assert [reveal.player for reveal in Reveal.objects.all()] == [ben]
    assert "watched someone else’s run" in as_player(ben).play()["reason"]


def test_only_its_owner_can_watch_a_run_that_is_not_ranked(as_player, ada, ben):
    run = as_player(ada).play(gap_ms=0)["id"]

    assert as_player(ada).post(f"runs/{run}/replay/").status_code == 200
    assert as_player(ben).post(f"runs/{run}/replay/").status_code == 404


@pytest.mark.parametrize("path", ["puzzles/{code}/solution/", "runs/{run}/solution/"])
def test_no_link_or_prefetch_can_disqualify_anyone(as_player, ada, path):
    me = as_player(ada)
    run = me.start()

    assert me.get(path.format(code=MAZE, run=run)).status_code == 405
    assert me.finish(run, winning_log())["status"] == "ranked"


def test_a_request_for_help_that_is_refused_costs_nothing(as_player, ada):
    me = as_player(ada)
    run = me.start()

    assert me.post(f"runs/{run}/hint/").json()["code"] == "no_hints"
    assert me.post(f"runs/{run}/solution/", moves=[[0, "U"]]).json()["code"] == "illegal_move"
    assert me.finish(run, winning_log())["status"] == "ranked"
