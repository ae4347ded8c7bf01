import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaderboard import moderation
from leaderboard.models import Run
from leaderboard.runs import live
from play.players.deletion import delete_account
from puzzles import registry
from puzzles.models import Reveal
from ratings import tasks as ratings_tasks
from ratings.skill import Skill
from rooms import options
from rooms.rounds import COUNTDOWN
from rooms.standings import Result, placed

KINDS = [site.kind.name for site in registry.sites()]


def test_a_game_goes_from_the_lobby_through_its_rounds_and_the_points_add_up(party, clock):
    bo, cy = party.join("Bo"), party.join("Cy")
    assert party.post("runs", by=bo).status_code == 409
    party.post("start")
    assert party.post("start").json()["code"] == "round_under_way"
    assert party.post("runs", by=bo).json()["code"] == "not_started"
    clock.shift(party.read()["starts_in_ms"] / 1000)
    assert party.read()["status"] == "racing"
    assert party.run(bo) == party.run(bo) != party.run(cy)
    party.finish(bo, after_s=20)
    assert party.post("runs", by=bo).json()["code"] == "attempt_spent"
    party.finish(cy, after_s=5)
    assert party.read()["status"] == "results"
    assert party.column("time_ms") == {"Bo": 19_000, "Cy": 24_000}

    party.race()
    party.finish(cy, after_s=20)
    party.post("end")
    assert (party.read()["status"], party.read()["round"]) == ("over", 2)
    assert party.column("points") == {"Cy": 3, "Bo": 2}
    assert party.post("start").json()["code"] == "game_over"

    party.race("again")
    assert (party.read()["game"], party.column("points")) == (2, {"Bo": 0, "Cy": 0})


@pytest.mark.parametrize(("kind", "fog"), [*((kind, False) for kind in KINDS), ("maze", True)])
def test_every_kind_can_be_raced_and_followed(party_of, ada, kind, fog):
    theme = {"theme": "animals", "style": "auto"} if kind == "crossword" else {}
    party = party_of(kind=kind, fog=fog, host_plays=True, time_limit=3600, harder=True, **theme)
    party.race()
    log = party.log(gap_ms=500)
    half = len(log) // 2
    assert party.move(party.host, log[:half], delta=True).json()["received"] == half
    assert 0 < party.column("progress")["ada"] < 1
    assert party.post("runs").json()["moves"] == log[:half]
    assert party.finish(party.host, gap_ms=500)["status"] == "ranked"
    assert party.post("replay").json()["tracks"][0]["points"][-1][1] == 1
    party.race()


def test_those_who_run_out_of_time_are_placed_by_how_far_they_got(party, clock):
    near, far, idle, done = map(party.join, ["Near", "Far", "Idle", "Done"])
    party.race()
    party.move(near, party.log()[:-1])
    party.move(far, party.log()[:2])
    party.finish(done)
    late = party.run(idle)
    clock.shift(300)
    assert party.column("round_points") == {"Done": 4, "Near": 3, "Far": 2, "Idle": 0}
    assert idle.finish(late, party.log())["status"] == "unranked"
    assert party.column("points")["Idle"] == 0


def test_a_forged_finish_and_an_illegal_move_get_nowhere(party):
    forger, other = party.join("Forger"), party.join("Other")
    party.race()
    assert party.move(other, ["U"]).json()["code"] == "illegal_move"
    assert party.finish(forger, gap_ms=0)["status"] == "held"
    assert party.column("progress") == {"Forger": 0, "Other": 0}


def test_reported_moves_can_be_repeated_and_survive_a_new_process(party):
    bo = party.join("Bo")
    party.race()
    log = party.log()
    party.move(bo, log[:3])
    live._games.clear()
    assert party.move(bo, log[1:5], first=1).json()["received"] == 5
    assert party.move(bo, log[7:], first=7).json()["code"] == "moves_missing"
    assert party.column("progress")["Bo"] == round(5 / len(log), 3)


def test_someone_who_joins_late_watches_and_races_in_the_next_round(party):
    early = party.join("Early")
    party.race()
    late = party.join("Late")
    assert party.post("runs", by=late).json()["code"] == "watching"
    party.finish(early)
    assert party.read(late)["status"] == "results"
    party.race()
    assert party.post("runs", by=late).status_code == 201


def test_moves_after_the_time_limit_count_for_nothing(party, clock):
    slow, late = party.join("Slow"), party.join("Late")
    party.race()
    party.move(slow, party.log()[:2])
    party.move(late, party.log()[:1])
    run = party.run(late)
    clock.shift(301)
    moves = {"from": 1, "moves": party.log()[1:]}
    assert late.post(f"runs/{run}/moves/", **moves).json()["code"] == "round_over"
    late.finish(run, party.log())
    assert party.column("points") == {"Slow": 2, "Late": 1}


def test_filling_a_crossword_with_one_letter_does_not_beat_solving_some_of_it(party_of):
    party = party_of(kind="crossword", theme="animals", style="auto")
    masher, solver = party.join("Masher"), party.join("Solver")
    party.race()
    moves = [move for _, move in party.log()]
    party.move(masher, [f"{move[:-1]}Q" for move in moves])
    party.move(solver, moves[: len(moves) // 2])
    party.post("end")
    assert party.column("place") == {"Solver": 1, "Masher": 2}


def test_a_round_waits_for_no_lapsed_guest_or_suspended_player(party, ben, clock):
    party.join("Gone")
    clock.shift(3600)
    bo, _ = party.join("Bo"), party.join(ben)
    party.race()
    moderation.suspend(ben)
    party.finish(bo)
    assert (party.read()["status"], party.column("points")) == ("results", {"Bo": 1, "Gone": 0})


def test_a_room_outlasts_its_host_if_a_player_can_take_over(party, party_of, ada, ben):
    heir, lonely = party.join(ben), party_of()
    guest = lonely.join("Bo")
    party.race()
    moderation.suspend(ada)
    assert lonely.read(guest)["closed"]
    delete_account(ada)
    assert (party.read(heir)["host"], party.read(heir)["status"]) == ("ben", "racing")


def test_whoever_was_there_and_gave_up_loses_but_a_closed_page_is_not_rated(party, make_player):
    names = ["winner", "moved", "was_ready", "looked", "closed"]
    winner, moved, was_ready, looked, _ = (party.join(make_player(name)) for name in names)
    party.post("start")
    party.post("here", by=was_ready)
    party.host.clock.shift(COUNTDOWN)
    party.move(moved, party.log()[:1])
    party.run(looked)
    party.post("leave", by=looked)
    party.finish(winner)
    party.post("end")
    ratings_tasks.settle()
    rated = {row["player"]: row["rating"] for row in winner.get("ratings/maze/").json()["results"]}
    assert set(rated) == set(names[:4])
    assert rated["winner"] > Skill().rating > max(rated["was_ready"], rated["looked"])


def test_a_round_does_not_wait_for_someone_who_has_left(party):
    stays, goes = party.join("Stays"), party.join("Goes")
    party.race()
    party.post("leave", by=goes)
    party.finish(stays)
    assert party.read()["status"] == "results"


def test_nothing_gives_the_puzzle_away_before_the_start_or_its_code_before_the_end(party_of, clock):
    party = party_of(host_plays=True)
    party.post("start")
    run, puzzle = Run.objects.get(), party.puzzle
    pages = ["/api/v1/me/games/", "/api/v1/me/export/", "/api/v1/me/puzzles/", "/"]
    pages += [f"/rooms/{party.id}/{part}" for part in ("", "screen/", "results/", "csv/")]
    pages += [f"/api/v1/rooms/{party.id}/{part}" for part in ("", "events/", "picture/")]

    def everything():
        answers = [*map(party.host.client.get, pages), party.post("replay")]
        return "".join(each.getvalue().decode() for each in answers)

    assert puzzle.code not in everything()
    assert puzzle.content.rows[1] not in everything()
    assert party.host.post(f"runs/{run.pk}/moves/", **{"from": 0}, moves=[]).status_code == 404
    clock.shift(5)
    assert puzzle.code not in everything()
    assert party.host.post(f"runs/{run.pk}/solution/").status_code == 409
    assert party.host.get(f"puzzles/{puzzle.code}/").status_code == 409
    party.post("end")
    assert party.host.get(f"puzzles/{puzzle.code}/").status_code == 200


def test_progress_checks_no_answer_until_the_round_is_over(party_of):
    party = party_of(kind="sudoku", level="easy")
    right, wrong = party.join("Right"), party.join("Wrong")
    party.race()
    [_, move] = party.log()[0]
    party.move(right, [move])
    party.move(wrong, [f"{move[:-1]}{int(move[-1]) % 9 + 1}"])
    assert party.column("progress")["Right"] == party.column("progress")["Wrong"] > 0
    party.post("end")
    assert party.column("points") == {"Right": 2, "Wrong": 0}


def test_in_fog_one_step_does_not_show_in_the_progress(party_of):
    party = party_of(kind="maze", width=20, height=20, fog=True)
    bo = party.join("Bo")
    party.race()
    assert party.move(bo, party.log()[:1]).status_code == 200
    assert party.column("progress") == {"Bo": 0}


def events_of(party, racer=None):
    blocks = party.get("events/", by=racer).content.decode().split("event: ")[1:]
    return {name: json.loads(data) for name, data in (each.split("\ndata: ") for each in blocks)}


def test_only_a_host_who_is_not_racing_sees_the_dots_and_that_is_a_reveal(party, party_of, ada):
    assert party_of(host_plays=True).post("settings", shows_puzzle=True).status_code == 403
    bo = party.join("Bo")
    party.race()
    party.move(bo, party.log()[:2])
    assert party.get("picture/").status_code == 403
    assert "spot" not in events_of(party)["progress"]["players"][0]

    party.post("settings", shows_puzzle=True)
    assert Reveal.objects.get().player == ada
    assert party.get("picture/").json()["start"] == [0.5, 0.5]
    assert events_of(party)["progress"]["players"][0]["spot"] not in (None, [0.5, 0.5])
    assert party.get("picture/", by=bo).status_code == 403
    assert "spot" not in json.dumps(events_of(party, bo))


def test_the_stream_brings_each_racer_their_own_run_and_only_those_near_them(party):
    racers = [party.join(f"Racer {letter}") for letter in "abcdefghjk"]
    party.race()
    assert events_of(party, racers[0])["start"]["run"] == party.post("runs", by=racers[0]).json()
    assert events_of(party)["start"]["run"] is None
    assert len(events_of(party)["progress"]["players"]) == 10


def test_the_results_can_be_had_again_and_open_in_a_spreadsheet(party):
    bo, _ = party.join("-Bo"), party.join("Cy")
    party.race()
    party.finish(bo, after_s=21.25)
    party.post("close")
    assert party.get("csv/", by=bo).status_code == 403
    assert party.get("csv/").content.decode("utf-8-sig").splitlines() == [
        "Game,Rank,Name,Points,Round 1: place,Round 1: seconds,Round 1: per cent done",
        "1,1,'-Bo,2,1,20.250,100",
        "1,2,Cy,0,,,0",
    ]
    party.host.client.credentials(HTTP_ACCEPT_LANGUAGE="nb")
    assert ";20,250;" in party.get("csv/").content.decode()
    assert "0:20.25" in bo.client.get(f"/rooms/{party.id}/results/").content.decode()


@pytest.mark.parametrize("kind", [site.kind for site in registry.sites()], ids=KINDS)
def test_later_rounds_are_harder_in_every_kind(kind):
    given_ = {"crossword": {"theme": "animals", "count": 10}, "sudoku": {"level": "easy"}}
    first = kind.sealed_options(kind.read_options(given_.get(kind.name, {})))
    assert options.harder(kind, first, 0) == first != options.harder(kind, first, 3)


@given(st.lists(st.tuples(st.none() | st.integers(1, 5), st.sampled_from([0, 0.2, 0.5]))))
def test_doing_better_never_gives_a_worse_place_or_fewer_points(outcomes):
    results = placed(
        Result(number, None, bool(time_ms), time_ms, 1 if time_ms else progress)
        for number, (time_ms, progress) in enumerate(outcomes)
    )
    for each in results:
        merit = (each.progress, -(each.time_ms or 0))
        better = sum((other.progress, -(other.time_ms or 0)) > merit for other in results)
        assert each.place == better + 1
        assert each.points == (len(results) - better if each.progress else 0)
