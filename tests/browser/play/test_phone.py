import pytest
from playwright.sync_api import expect

from puzzles import catalogue
from puzzles.engine.replay import replay
from tests.browser.maze_page import expect_after, open_maze, result_of, route, swipe, walk
from tests.playing import MAZE

#: How many colours lie on a line across the middle of the canvas.
COLOURS_ACROSS = """() => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
  const pixels = new Uint32Array(data.buffer);
  return new Set(pixels.filter(Boolean)).size;
}"""
DOT_IS_IN_VIEW = """() => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xffc9542f);
}"""


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])
def test_the_home_page_is_a_maze_whole_in_the_window_with_its_timer(open_page, phone):
    page = open_page(phone=phone)
    page.goto("/")

    for part in (page.locator("canvas"), page.get_by_role("timer"), page.locator(".stage")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_arrow_button_steps_and_a_swipe_runs(open_page):
    page, moves = open_maze(open_page(phone=True)), route()
    puzzle = catalogue.find(MAZE)
    steps = replay(puzzle.kind, puzzle.content, [(0, moves[0]), (0, f"{moves[1]}+")]).state.steps
    assert steps > 2

    page.locator(f"[data-way={moves[0]}]").tap()
    expect_after(page, moves[:1])
    swipe(page, moves[1])

    expect_after(page, moves[:steps])


def test_a_swipe_neither_scrolls_nor_reloads(open_page):
    page = open_maze(open_page(phone=True), "b30x30-test")
    page.evaluate("addEventListener('pointercancel', () => { window.takenByBrowser = true })")

    for way in "UDU":
        swipe(page, way)
    assert page.evaluate("[scrollY, window.takenByBrowser]") == [0, None]

    swipe(page, "U", start=(100, 75))  # Off the maze, the same swipe does scroll.
    page.wait_for_function("() => window.takenByBrowser")


def test_one_swipe_too_many_does_not_dismiss_the_result(open_page):
    page = open_maze(open_page(phone=True))
    walk(page, route())
    button = page.get_by_role("button", name="Try again")
    expect(button).to_be_visible()
    expect(page.locator(".result-slot.settling")).to_have_count(0)
    placed = result_of(page).bounding_box()

    for way in "RDUL":
        swipe(page, way)
    page.locator("[data-way=D]").dispatch_event("click")
    assert result_of(page).bounding_box() == placed
    for part in (page.locator("canvas"), page.get_by_role("link", name="Sign up to claim it")):
        expect(part).to_be_in_viewport(ratio=0.99)

    # On the card itself a swipe scrolls the page, as far as its speed carries it.
    for way in "RLUD":
        box = button.bounding_box()
        swipe(page, way, start=(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(button).to_be_visible()
    expect_after(page, route())


@pytest.mark.parametrize("density", [1, 2.625, 3])
def test_the_board_is_sharp_on_a_dense_screen(open_page, density):
    page = open_maze(open_page(phone=True, device_scale_factor=density), "k15x15-test")
    canvas = page.locator("canvas")

    page.wait_for_function(f"() => ({COLOURS_ACROSS})() > 0")

    assert canvas.evaluate("c => c.width") == round(canvas.bounding_box()["width"] * density)
    assert page.evaluate(COLOURS_ACROSS) == 2, "wall and floor, and no blend of them"


def test_on_a_phone_the_view_of_the_largest_maze_follows_the_dot(open_page):
    code = "p60x60-test"
    page = open_maze(open_page(phone=True, device_scale_factor=1), code)
    moves = route(code)[:70]

    walk(page, moves)

    expect_after(page, moves)
    page.wait_for_function(DOT_IS_IN_VIEW)
    page.get_by_role("button", name="Whole maze").tap()
    expect(page.get_by_role("button", name="Zoom in")).to_be_visible()
