import pytest
from playwright.sync_api import expect

from leaderboard.models import Run
from puzzles import catalogue
from puzzles.engine.replay import Game
from tests.browser.maze_page import (
    KEYS,
    colour_at,
    expect_after,
    expect_at,
    open_maze,
    result_of,
    route,
    walk,
)
from tests.playing import MAZE

PHYSICAL_KEYS = {"U": "KeyW", "L": "KeyA", "D": "KeyS", "R": "KeyD"}


def test_arrows_do_not_scroll_the_page(open_page):
    page = open_maze(open_page(viewport={"width": 1000, "height": 400}))
    page.evaluate(
        "addEventListener('keydown', (event) => { window.kept = event.defaultPrevented })"
    )

    for _ in range(8):
        page.keyboard.press("ArrowDown")
        assert page.evaluate("kept")

    assert page.evaluate("scrollY") == 0


def test_letters_typed_into_a_field_reach_it_and_move_nothing(open_page):
    page = open_maze(open_page())

    page.get_by_label("Code or link").press_sequentially("dsawd")

    expect(page.get_by_label("Code or link")).to_have_value("dsawd")
    expect_at(page, 0, 0)


@pytest.mark.parametrize("letters", ["цфыв", "zqsd"], ids=["Cyrillic", "AZERTY"])
def test_wasd_goes_by_physical_key(open_page, letters):
    page = open_maze(open_page())
    keyboard = page.context.new_cdp_session(page)
    typed = dict(zip("ULDR", letters, strict=True))

    for move in route()[:-1]:
        for kind in ("keyDown", "keyUp"):
            key = {"type": kind, "code": PHYSICAL_KEYS[move], "key": typed[move]}
            keyboard.send("Input.dispatchKeyEvent", key)

    expect_after(page, route()[:-1])


def test_shift_runs_to_the_same_forks_as_the_server_does(open_page):
    code = "k9x9-forks"
    page, puzzle = open_maze(open_page(), code), catalogue.find(code)
    game, moves = Game.begin(puzzle.kind, puzzle.content), route(code)

    while game.state.steps < len(moves):
        way = moves[game.state.steps]
        game.play(0, f"{way}+")
        page.keyboard.press(f"Shift+{KEYS[way]}")
        expect_after(page, moves[: game.state.steps])

    assert game.inputs < len(moves)
    expect(result_of(page)).to_contain_text(f"Moves {len(moves)}")


def test_a_move_into_a_wall_is_not_logged_and_does_not_start_the_timer(open_page):
    page = open_maze(open_page())

    walk(page, "UL")
    expect(page.get_by_role("timer")).to_have_text("0:00.00")
    walk(page, route())

    expect(result_of(page)).to_contain_text("Personal best")
    assert [move for _, move in Run.objects.get().log] == route()


def test_a_held_key_repeats_on_the_pages_own_timer(open_page):
    code = next(code for n in range(999) if route(code := f"b9x9-{n}")[:5] == list("RRRRR"))
    page = open_page()
    page.clock.install(time=0)
    open_maze(page, code)
    page.clock.pause_at(3600)

    for _ in range(4):  # Each after the first is the system's own repeat.
        page.keyboard.down("ArrowRight")
    expect_at(page, 1, 0)
    page.clock.run_for(200 + 50 + 49)
    expect_at(page, 3, 0)
    page.keyboard.up("ArrowRight")
    page.clock.run_for(500)
    expect_at(page, 3, 0)


def test_the_trail_follows_and_is_rubbed_out_on_walking_back(open_page):
    page = open_maze(open_page(), MAZE)
    out = route()[:2]
    cell = (1, 0) if out[0] == "R" else (0, 1)
    floor = colour_at(page, *cell)

    walk(page, out)
    assert colour_at(page, *cell) != floor
    walk(page, [{"R": "L", "D": "U"}[move] for move in reversed(out)])
    assert colour_at(page, *cell) == floor
