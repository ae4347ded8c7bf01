from datetime import timedelta

import pytest

from accounts.models import Guest
from leaderboard.models import Run
from leaderboard.signals import run_judged
from play import claiming, tasks
from play.models import Claim
from puzzles.templatetags.puzzles import duration
from tests.challenging import at_once
from tests.play.claiming import crash_on_run, sign_in
from tests.playing import MAZE, winning_log

SUDOKU = "sudoku1-easy-test"
HALF_AN_HOUR = timedelta(minutes=30)


def statuses(someone):
    return [run["status"] for run in reversed(someone.get("runs/").json()["results"])]


def test_a_guest_is_told_to_sign_in_and_signing_in_claims_the_run(as_player, ada):
    guest = as_player()
    result = guest.play()
    assert (result["status"], guest.names_on_board()) == ("unranked", [])
    assert "Sign in" in result["reason"]

    page = sign_in(guest)

    assert guest.board()["me"]["time_ms"] == result["time_ms"]
    assert "you are ranked 1" in page.text
    assert not Guest.objects.exists()


def test_a_guests_reveal_follows_them_into_the_account(as_player, ada):
    guest = as_player()
    guest.post(f"puzzles/{MAZE}/solution/")
    sign_in(guest)

    assert as_player(ada).play()["status"] == "assisted"


def test_signing_out_to_play_does_not_wash_a_reveal_away(as_player, ada):
    as_player(ada).post(f"puzzles/{MAZE}/solution/")
    guest = as_player()
    guest.play(), guest.play()

    sign_in(guest)

    assert statuses(guest) == ["assisted", "assisted"]


def test_a_look_at_the_solution_after_the_finish_does_not_spoil_the_claim(as_player, ada, clock):
    guest = as_player()
    guest.play()
    clock.shift(1)
    guest.post(f"puzzles/{MAZE}/solution/")
    guest.play()

    sign_in(guest)

    assert statuses(guest) == ["ranked", "ranked"]


def test_a_claimed_run_is_judged_against_the_players_clean_finish_too(as_player, ada):
    as_player(ada).play()
    guest = as_player()
    guest.post(f"puzzles/{MAZE}/solution/")
    assert guest.play()["status"] == "assisted"

    sign_in(guest)

    assert statuses(guest) == ["ranked", "ranked"]


def test_signing_out_does_not_give_a_second_first_attempt(as_player, ada):
    as_player(ada).open(SUDOKU)
    guest = as_player()
    guest.play(SUDOKU, gap_ms=1000)

    sign_in(guest)

    assert statuses(guest) == ["unranked"]


def test_a_run_opened_as_a_guest_can_be_finished_after_signing_in(as_player, ada):
    guest = as_player()
    run = guest.start()
    sign_in(guest)

    assert guest.finish(run, winning_log())["status"] == "ranked"


def test_the_next_pupil_does_not_inherit_an_idle_guests_history(as_player, ada, clock):
    computer = as_player()
    computer.play("b4x4-a")
    computer.post(f"puzzles/{MAZE}/solution/")
    left_on_screen = computer.open()
    clock.shift(HALF_AN_HOUR + timedelta(minutes=1))

    assert computer.post(f"runs/{left_on_screen}/start/").status_code == 404
    sign_in(computer)

    assert statuses(computer) == []
    assert computer.play()["status"] == "ranked"


def test_a_game_in_play_is_not_idle(as_player, ada, clock):
    guest = as_player()
    guest.play("b4x4-a")
    run = guest.start()
    for _ in range(3):
        clock.shift(HALF_AN_HOUR / 2)
        guest.post(f"runs/{run}/start/")
    guest.finish(run, winning_log())

    sign_in(guest)

    assert statuses(guest) == ["ranked", "ranked"]


@pytest.mark.parametrize("looked", [False, True])
def test_a_game_can_be_finished_after_a_long_pause_but_brings_only_its_own_history(
    as_player, ada, clock, looked
):
    computer = as_player()
    computer.play("b4x4-a")
    run = computer.start()
    if looked:
        computer.post(f"puzzles/{MAZE}/solution/")
    clock.shift(2 * HALF_AN_HOUR)
    computer.open("b4x4-b")

    computer.finish(run, winning_log())
    sign_in(computer)

    assert statuses(computer) == ["assisted" if looked else "ranked"]


def test_touching_an_idle_guests_game_does_not_bring_their_history_back(as_player, ada, clock):
    computer = as_player()
    run = computer.start()
    computer.post(f"runs/{run}/solution/")
    clock.shift(2 * HALF_AN_HOUR)

    computer.post(f"runs/{run}/start/")
    computer.client.delete(f"/api/v1/runs/{run}/")
    computer.play()
    sign_in(computer)

    assert statuses(computer) == ["ranked"]


def test_claims_take_boards_in_one_order_so_that_a_class_cannot_deadlock(as_player, ada, ben):
    def boards_taken(codes, name):
        guest, taken = as_player(), []
        for code in codes:
            guest.play(code)
        run_judged.connect(note := lambda run, **_: taken.append(run.puzzle.code))
        sign_in(guest, name)
        run_judged.disconnect(note)
        return taken

    assert boards_taken([MAZE, "b4x4-a"], "ada") == boards_taken(["b4x4-a", MAZE], "ben") != []


def test_a_guests_identity_ends_at_sign_in(as_player, ada, ben):
    computer = as_player()
    computer.post(f"puzzles/{MAZE}/solution/")
    sign_in(computer)
    computer.client.post("/accounts/logout/")
    sign_in(computer, "ben")

    assert computer.play()["status"] == "ranked"


def test_the_news_of_a_claim_pairs_the_best_time_with_its_rank(as_player, ada, ben):
    as_player(ben).play(gap_ms=200)
    guest = as_player()
    best, _ = guest.play(gap_ms=100), guest.play(gap_ms=300)
    assert f"With {duration(best['time_ms'])} you are ranked 1." in sign_in(guest).text


def test_a_claim_that_beats_nothing_says_which_time_stands(as_player, as_ada):
    best, guest = as_ada.play(), as_player()
    guest.play(gap_ms=300)
    assert f"Your best is still {duration(best['time_ms'])}" in sign_in(guest).text


def test_the_limit_is_stated_with_the_offer_and_a_failed_claim_is_said(as_player, ada, clock):
    guest = as_player()
    assert "within 30 minutes" in guest.client.get(f"/runs/{guest.play()['id']}/result/").text
    clock.shift(2 * HALF_AN_HOUR)
    assert "was not claimed" in sign_in(guest).text


@pytest.mark.parametrize("batch", [1, 2, 25])
def test_the_size_of_a_batch_changes_no_verdict(as_player, ada, monkeypatch, batch):
    monkeypatch.setattr(claiming, "BATCH", batch)
    guest = as_player()
    guest.play()
    guest.clock.shift(1)
    guest.post(f"puzzles/{MAZE}/solution/")
    guest.play()
    guest.post("puzzles/b4x4-a/solution/")
    guest.play("b4x4-a")
    guest.play(SUDOKU, gap_ms=1000), guest.play(SUDOKU, gap_ms=1000)

    assert "You claimed your 5 runs" in sign_in(guest).text

    assert statuses(guest) == ["ranked", "ranked", "assisted", "ranked", "unranked"]
    assert not Guest.objects.exists()


def test_a_claim_that_is_cut_short_keeps_what_it_did_and_a_worker_finishes_it(
    as_player, ada, monkeypatch
):
    monkeypatch.setattr(claiming, "BATCH", 2)
    guest = as_player()
    for seed in "abcde":
        guest.play(f"b4x4-{seed}")
    guest.post(f"puzzles/{MAZE}/solution/")
    with crash_on_run(4):
        sign_in(guest)
    assert statuses(as_player(ada)) == ["ranked"] * 2
    assert as_player(ada).play()["status"] == "assisted"

    tasks.resume_claims()
    tasks.resume_claims()

    assert statuses(as_player(ada)) == ["ranked"] * 5 + ["assisted"]
    assert (Guest.objects.count(), Claim.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
def test_a_worker_that_joins_in_a_claim_judges_no_run_twice(as_player, ada, monkeypatch):
    monkeypatch.setattr(claiming, "BATCH", 1)
    computer = as_player()
    played = [computer.play(f"b4x4-{seed}")["id"] for seed in "abcdef"]
    guest = Guest.objects.get()

    shares = at_once(lambda player: claiming.claim(guest, player), [ada, ada])

    assert sorted(run.pk for share in shares for run in share) == sorted(played)
    assert Run.objects.filter(player=ada, status="ranked").count() == ada.bests.count() == 6
