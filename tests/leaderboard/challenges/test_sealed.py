import pytest

from leaderboard import moderation
from leaderboard.challenges import entering
from leaderboard.models import Run
from leaderboard.runs import finishing
from puzzles import catalogue, registry
from puzzles.engine.seeds import SEED_ALPHABET
from tests.challenging import (
    DAY,
    HOUR,
    MINUTE,
    at_once,
    create,
    create_sealed,
    enter,
    look,
    names,
    race,
    refusal,
    secret_code,
    win,
)
from tests.playing import winning_log

WEEK = 7 * DAY


def test_the_puzzle_is_a_contest_with_a_seed_of_128_bits(as_ada):
    for _ in range(10):
        code = secret_code(create_sealed(as_ada, algorithm="backtracker"))
        puzzle = catalogue.build(*catalogue.read_code(code))
        assert puzzle.kind.is_contest(puzzle.content)
        assert len(SEED_ALPHABET) ** len(code.rpartition("-")[2]) >= 2**128


def test_options_that_give_no_contest_are_refused(as_ada):
    fields = {"mode": "sealed", "kind": "minesweeper", "width": 5, "height": 5, "mines": 24}
    assert refusal(as_ada.post("challenges/", **fields)) == (400, "cannot_generate")


def test_a_guest_can_look_but_neither_play_nor_create(as_ada, as_player):
    challenge, guest = create_sealed(as_ada), as_player()
    assert look(guest, challenge)["code"] is None
    assert refusal(guest.post(f"challenges/{challenge}/runs/")) == (401, "not_authenticated")
    assert refusal(guest.post("challenges/", mode="sealed")) == (401, "not_authenticated")


def test_the_one_attempt_resumes_with_its_clock_running_and_is_then_spent(as_ada, clock):
    challenge = create_sealed(as_ada)
    run = enter(as_ada, challenge)
    clock.shift(30)
    resumed = as_ada.post(f"challenges/{challenge}/runs/").json()
    assert (resumed["id"], resumed["elapsed_ms"]) == (run, 30_000)
    assert win(as_ada, run)["time_ms"] > 29_000
    assert refusal(as_ada.post(f"challenges/{challenge}/runs/")) == (409, "attempt_spent")


def test_it_closes_once_the_invitees_and_the_creator_have_played(as_ada, as_ben, as_cy):
    challenge = create_sealed(as_ada, invite=["ben"])
    assert race(as_ben, challenge, 200)["code"] is None
    run = enter(as_ada, challenge)
    assert look(as_cy, challenge)["status"] == "running"
    assert win(as_ada, run)["code"] == secret_code(challenge)
    seen = look(as_cy, challenge)
    assert (seen["status"], seen["code"]) == ("over", secret_code(challenge))
    assert (names(seen), seen["winner"]["player"]) == (["ada", "ben"], "ada")
    assert refusal(as_cy.post(f"challenges/{challenge}/runs/")) == (409, "challenge_closed")


def test_afterwards_it_is_an_ordinary_puzzle_with_all_the_replays(as_ada, as_ben, as_cy):
    challenge = create_sealed(as_ada, invite=["ben"])
    runs = [race(who, challenge, 200)["id"] for who in (as_ada, as_ben)]
    code = secret_code(challenge)
    assert as_cy.play(code)["rank"] == 1
    assert [as_cy.post(f"runs/{run}/replay/").status_code for run in runs] == [200, 200]
    assert names(look(as_cy, challenge)) == ["ada", "ben"]


def test_without_invitees_it_stays_sealed_until_its_deadline(as_ada, as_ben, clock):
    challenge = create_sealed(as_ada)
    race(as_ada, challenge)
    race(as_ben, challenge)
    clock.shift(WEEK - MINUTE)
    assert look(as_ada, challenge)["code"] is None
    clock.shift(MINUTE)
    assert look(as_ada, challenge)["code"] == secret_code(challenge)


def test_a_run_under_way_holds_the_seal_until_it_ends(as_ada, as_ben, as_cy, clock):
    challenge = create_sealed(as_ada)
    clock.shift(WEEK - MINUTE)
    runs = enter(as_ada, challenge), enter(as_ben, challenge)
    clock.shift(20 * MINUTE)
    assert refusal(as_cy.post(f"challenges/{challenge}/runs/")) == (409, "challenge_closed")
    assert enter(as_ada, challenge) == runs[0]
    assert win(as_ada, runs[0])["status"] == "ranked"
    seen = look(as_cy, challenge)
    assert (seen["status"], seen["code"], seen["winner"]) == ("closing", None, None)
    win(as_ben, runs[1])
    assert look(as_cy, challenge)["status"] == "over"


def test_thirty_minutes_after_the_close_the_seal_lifts_for_good(as_ada, as_ben, clock):
    challenge = create_sealed(as_ada)
    clock.shift(WEEK - 2)
    run, _ = enter(as_ada, challenge), clock.shift(30 * MINUTE)
    assert look(as_ben, challenge)["code"] is None
    clock.shift(1)
    assert refusal(as_ada.post(f"challenges/{challenge}/runs/")) == (409, "challenge_closed")
    assert win(as_ada, run)["status"] == "unranked"
    seen = look(as_ben, challenge)
    assert (seen["code"], seen["results"]) == (secret_code(challenge), [])


def test_an_uninvited_run_under_way_gets_its_time_when_the_named_have_played(as_ada, as_ben, as_cy):
    challenge = create_sealed(as_ada, invite=["ben"])
    run = enter(as_cy, challenge)
    race(as_ada, challenge)
    race(as_ben, challenge)
    assert look(as_cy, challenge)["status"] == "closing"
    assert win(as_cy, run)["status"] == "ranked"
    assert look(as_cy, challenge)["status"] == "over"


def test_someone_who_walks_away_does_not_hold_it_up_for_a_week(as_ada, as_ben, clock):
    challenge = create_sealed(as_ada, invite=["ben"])
    enter(as_ben, challenge)
    race(as_ada, challenge)
    clock.shift(HOUR)
    assert look(as_ada, challenge)["status"] == "closing"
    clock.shift(30 * MINUTE)
    assert look(as_ada, challenge)["winner"]["player"] == "ada"


@pytest.mark.parametrize("remove", [moderation.suspend, lambda player: player.delete()])
def test_it_does_not_wait_for_a_player_who_is_gone(
    as_ada, as_ben, as_cy, cy, remove, django_capture_on_commit_callbacks
):
    challenge = create_sealed(as_ada, invite=["ben", "cy"])
    enter(as_cy, challenge)
    race(as_ada, challenge)
    race(as_ben, challenge)
    with django_capture_on_commit_callbacks(execute=True):
        remove(cy)
    assert look(as_ada, challenge)["status"] != "running"


@pytest.mark.parametrize("site", registry.sites(), ids=lambda site: site.kind.name)
def test_every_kind_can_be_raced_sealed_and_then_rematched(as_ada, as_ben, site):
    challenge = create(as_ada, mode="sealed", kind=site.kind.name, invite=["ben"])
    assert [race(who, challenge, 300)["status"] for who in (as_ada, as_ben)] == ["ranked"] * 2
    assert names(look(as_ada, challenge)) == ["ada", "ben"]
    again = as_ben.post(f"challenges/{challenge}/rematch/").json()
    assert (again["kind"], again["mode"], again["code"]) == (site.kind.name, "sealed", None)
    before, after = secret_code(challenge), secret_code(again["id"])
    assert before != after
    assert site.kind.options_of(before) == site.kind.options_of(after)


def test_fog_shows_little_and_its_finish_must_agree_with_the_moves_sent(as_ada):
    challenge = create_sealed(as_ada, mode="fog", width=30, height=30)
    opened = as_ada.post(f"challenges/{challenge}/runs/").json()
    assert "".join(opened["puzzle"]["passages"]).count("?") > 900 * 3 / 4
    log = winning_log(secret_code(challenge))
    back = [100, {"R": "L", "D": "U"}[log[0][1]]]
    as_ada.post(f"runs/{opened['id']}/moves/", **{"from": 0, "moves": [log[0], back]})
    assert refusal(as_ada.post(f"runs/{opened['id']}/finish/", moves=log)) == (400, "log_mismatch")
    assert as_ada.post(f"challenges/{challenge}/runs/").json()["moves"] == [log[0], back]
    whole = [log[0], back, *([at + 200, move] for at, move in log)]
    assert as_ada.finish(opened["id"], whole)["status"] == "ranked"


@pytest.mark.django_db(transaction=True)
def test_simultaneous_starts_spend_one_attempt_and_finishes_lift_the_seal(
    as_ada, ada, ben, cy, clock
):
    challenge = create_sealed(as_ada, invite=["ben", "cy"])
    runs = at_once(lambda who: entering.enter(who, entering.find(challenge)), [ada, ben, cy] * 2)
    assert Run.objects.count() == len({run.pk for run in runs}) == 3
    log = winning_log(secret_code(challenge))
    clock.shift(MINUTE)
    at_once(lambda run: finishing.finish(run, log), runs[:3])
    seen = look(as_ada, challenge)
    assert (seen["status"], seen["count"]) == ("over", 3)
