from tests.playing import MAZE, winning_log

LOG = winning_log()
LENGTH_MS = LOG[-1][0] + 10


def test_a_prompt_finish_takes_as_long_as_its_log(as_player, ada):
    result = as_player(ada).play()

    assert (result["status"], result["time_ms"], result["rank"]) == ("ranked", LENGTH_MS, 1)


def test_a_finish_under_a_second_late_costs_nothing(as_player, ada):
    me = as_player(ada)

    result = me.finish(me.start(), LOG, after_s=LENGTH_MS / 1000 + 0.99)

    assert result["time_ms"] == LENGTH_MS


def test_a_late_finish_is_kept_with_both_times_and_the_reason(as_player, ada):
    me = as_player(ada)

    result = me.finish(me.start(), LOG, after_s=30)

    assert result["status"] == "ranked"
    assert (result["time_ms"], result["server_ms"], result["log_ms"]) == (29_000, 30_000, LENGTH_MS)
    assert "reached the server late" in result["reason"]
    assert "0:30.00" in result["reason"]


def test_studying_before_the_first_move_is_not_on_the_clock(as_player, ada, clock):
    me = as_player(ada)
    run = me.open()
    clock.shift(600)
    me.post(f"runs/{run}/start/")

    assert me.finish(run, LOG)["time_ms"] == LENGTH_MS


def test_without_a_start_the_server_counts_from_the_opening(as_player, ada):
    me = as_player(ada)

    result = me.finish(me.open(), LOG, after_s=60)

    assert result["time_ms"] == 59_000
    assert "No start" in result["reason"]


def test_only_the_first_start_counts(as_player, ada, clock):
    me = as_player(ada)
    run = me.start()
    clock.shift(50)
    assert me.post(f"runs/{run}/start/").status_code == 204

    assert me.finish(run, LOG, after_s=10)["time_ms"] == 59_000


def test_inputs_made_while_the_dot_travels_wait_their_turn(as_player, ada):
    me = as_player(ada)
    steps = me.get(f"puzzles/{MAZE}/").json()["stats"]["shortest_path"]

    result = me.play(gap_ms=0)

    assert result["log_ms"] == 10 * steps


def test_a_log_from_the_future_is_held(as_player, ada):
    me = as_player(ada)

    result = me.finish(me.start(), LOG, after_s=LOG[-1][0] / 1000 - 1.01)

    assert (result["status"], result["rank"]) == ("held", None)
    assert "more time than had passed" in result["reason"]
    assert me.names_on_board() == []


def test_a_log_just_a_second_ahead_of_the_server_is_not_held(as_player, ada):
    me = as_player(ada)

    assert me.finish(me.start(), LOG, after_s=LOG[-1][0] / 1000 - 0.99)["status"] == "ranked"


def test_the_least_time_is_40_ms_for_each_input_after_the_fifth(as_player, ada):
    me = as_player(ada)
    least_ms = 40 * (len(LOG) - 5)

    def status_when_done_in(length_ms):
        log = [[0, move] for _, move in LOG]
        log[-1][0] = length_ms - 10
        return me.finish(me.start(), log)["status"]

    assert status_when_done_in(least_ms - 1) == "held"
    assert status_when_done_in(least_ms) == "ranked"


def test_a_held_key_with_perfectly_even_gaps_is_honest(as_player, ada):
    assert as_player(ada).play(gap_ms=50)["status"] == "ranked"


def test_a_coarse_timer_with_gaps_of_zero_is_honest(as_player, ada):
    me = as_player(ada)
    log = [[at_ms // 200 * 200, move] for at_ms, move in LOG]

    assert me.finish(me.start(), log)["status"] == "ranked"
