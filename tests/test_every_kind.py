"""The contract, checked for each registered kind. Frozen codes are with each kind's own tests."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import catalogue, registry
from puzzles.engine.errors import CodeError, IllegalMoveError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, replay, watch
from puzzles.engine.svg import to_svg

KINDS = [site.kind for site in registry.sites()]
RULES = [(kind, rules) for kind in KINDS for rules in filter(None, [kind, kind.in_fog()])]


def example(kind):
    return catalogue.build(kind, kind.make_code(kind.read_options({}), "contract"))


def winning_log(puzzle):
    return [(0, move) for move in puzzle.kind.winning_moves(puzzle.content)]


@pytest.fixture(scope="module", params=KINDS, ids=lambda kind: kind.name)
def puzzle(request):
    return example(request.param)


def test_a_code_reads_back_as_itself_however_it_is_pasted(puzzle):
    for pasted in (puzzle.code, f" “{puzzle.code.upper()}”.", puzzle.link):
        assert catalogue.read_code(pasted) == (puzzle.kind, puzzle.code)


def test_a_code_keeps_its_options(puzzle):
    kind = puzzle.kind

    assert (
        kind.make_code(kind.read_options(kind.options_of(puzzle.code)), "contract") == puzzle.code
    )


@pytest.mark.django_db  # Where a space may end the seed, the site looks for puzzles that it knows.
@given(data=st.data())
def test_a_damaged_code_is_read_or_refused_with_a_reason(puzzle, data):
    at = data.draw(st.integers(0, len(puzzle.code)))
    damaged = puzzle.code[:at] + data.draw(st.text(max_size=3)) + puzzle.code[at + 1 :]

    try:
        kind, code = catalogue.read_code(damaged)
    except CodeError:
        return
    assert kind.read_code(code) == code


def test_every_preset_league_and_daily_has_valid_options(puzzle):
    kind = puzzle.kind

    for options in [*(each.options for each in kind.presets + kind.leagues), kind.daily or {}]:
        checked = kind.read_options(options)
        assert kind.read_options(checked) == checked


def test_a_stored_puzzle_is_the_same_puzzle(puzzle):
    kind = puzzle.kind

    loaded = kind.load(json.loads(json.dumps(kind.dump(puzzle.content))))

    assert kind.answer(loaded) == kind.answer(puzzle.content)
    assert kind.view(loaded, kind.start(loaded)) == kind.view(puzzle.content, kind.start(loaded))


def test_the_solution_wins_on_its_last_move(puzzle):
    kind, log = puzzle.kind, winning_log(puzzle)

    outcomes = [game.outcome for game in watch(kind, puzzle.content, log)]
    won = replay(kind, puzzle.content, log)

    assert outcomes == [Outcome.PLAYING] * (len(log) - 1) + [Outcome.WON]
    assert kind.progress(puzzle.content, kind.start(puzzle.content)) == 0
    assert kind.progress(puzzle.content, won.state) == 1
    assert set(kind.measure(puzzle.content, won.state, 0)) == {each.name for each in kind.measures}


@pytest.mark.parametrize(
    "junk", ["", " ", "X", "R++", "99,99=1", "-1,0=1", "0,0=12", "open 99,99", "open -1,0", "٣,٣"]
)
def test_a_junk_move_is_refused_and_changes_nothing(puzzle, junk):
    game = Game.begin(puzzle.kind, puzzle.content)

    with pytest.raises(IllegalMoveError):
        game.play(0, junk)

    for at_ms, move in winning_log(puzzle):
        game.play(at_ms, move)
    assert game.outcome is Outcome.WON


def test_the_view_and_picture_hold_neither_code_nor_answer(puzzle):
    kind, start = puzzle.kind, puzzle.kind.start(puzzle.content)

    view = json.dumps(kind.view(puzzle.content, start))
    picture = to_svg(kind.draw(puzzle.content))

    assert "contract" not in view + picture
    assert json.dumps(kind.solution(puzzle.content, start)) not in view
    assert picture != to_svg(kind.draw(puzzle.content, solved=True))


@pytest.mark.parametrize(
    ("kind", "rules"),
    [pair for pair in RULES if pair[1].answers_each_move],
    ids=lambda each: type(each).__name__,
)
def test_a_state_kept_between_moves_plays_on_as_if_it_had_not_been(kind, rules):
    puzzle = example(kind)
    kept = rules.start(puzzle.content)

    for game in watch(rules, puzzle.content, log := winning_log(puzzle)):
        kept = rules.load_state(puzzle.content, json.loads(json.dumps(rules.dump_state(kept))))
        rules.apply(puzzle.content, kept, log[game.inputs - 1][1])
        assert rules.view(puzzle.content, kept) == rules.view(puzzle.content, game.state)

    assert rules.outcome(puzzle.content, kept) is Outcome.WON


def test_it_is_shown_played_ranked_and_replayed(puzzle, as_player, ada):
    me = as_player(ada)

    assert me.client.get(puzzle.get_absolute_url()).status_code == 200
    result = me.play(puzzle.code, gap_ms=1000)

    assert (result["status"], result["rank"]) == ("ranked", 1)
    assert me.client.get(f"/runs/{result['id']}/result/").status_code == 200
    assert len(me.post(f"runs/{result['id']}/replay/").json()["moves"]) == len(winning_log(puzzle))
