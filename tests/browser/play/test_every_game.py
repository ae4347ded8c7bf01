"""What every kind's game does alike: share the keys with the page, and fit a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.crosswords.solver import Solver
from tests.browser.maze_page import open_maze, route
from tests.browser.minesweeper.board_page import drawn, start
from tests.crosswords.grids import WORDS

SIDEWAYS = [{"width": 640, "height": 320}, {"width": 844, "height": 390}]
RIGHTWARDS = next(code for n in range(99) if route(code := f"b15x15-{n}")[0] == "R")


def maze(page):
    open_maze(page, RIGHTWARDS)
    return "canvas", lambda: page.locator("canvas").get_attribute("data-position")


def sudoku(page):
    page.goto("/new/sudoku/")
    page.get_by_role("button", name="Start", exact=True).click()
    selected = page.locator("[aria-selected=true]")
    expect(selected).to_be_visible()
    return ".sudoku-grid", lambda: selected.evaluate("e => [...e.parentNode.children].indexOf(e)")


def minesweeper(page):
    start(page, drawn(["." * 9] * 8 + ["*" * 9]))
    return ".cells", lambda: page.locator(".cursor").get_attribute("data-cell")


def crossword(page):
    Solver.of_words(page, WORDS)
    return ".cw-grid", lambda: page.locator(".cursor").get_attribute("data-cell")


#: Each starts a game, and gives the selector of its board and a way to read the player's place.
every_game = pytest.mark.parametrize("begin", [maze, sudoku, minesweeper, crossword])


def arrow_moves(page, place):
    before = place()
    page.keyboard.press("ArrowRight")
    page.evaluate("new Promise(requestAnimationFrame)")
    return place() != before


@every_game
def test_a_ticked_box_keeps_space_and_leaves_the_arrows_to_the_game(open_page, begin):
    page = open_page()
    _, place = begin(page)
    box = page.get_by_role("region", name="On paper").get_by_role("checkbox").first

    box.check()
    page.keyboard.press("Space")

    expect(box).not_to_be_checked()
    expect(page.locator(".keys-elsewhere")).to_be_hidden()
    assert arrow_moves(page, place)


@every_game
def test_a_field_that_has_the_keys_is_pointed_out_until_the_puzzle_is_clicked(open_page, begin):
    page = open_page()
    board, place = begin(page)

    page.get_by_label("Code or link").click()

    expect(page.locator(".keys-elsewhere")).to_be_visible()
    assert not arrow_moves(page, place)
    page.locator(board).click(position={"x": 10, "y": 10})
    expect(page.locator(".keys-elsewhere")).to_be_hidden()


@every_game
def test_a_sideways_phone_shows_the_whole_puzzle_with_its_timer_and_buttons(open_page, begin):
    page = open_page(phone=True)
    board, _ = begin(page)

    for size in SIDEWAYS:
        page.set_viewport_size(size)
        page.evaluate("scrollTo(0, 0)")
        buttons = page.locator(".stage button:visible:not([name=entry])").all()
        for part in [page.locator(board), page.get_by_role("timer"), *buttons]:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        if begin is not crossword:  # Its three rows are as large as cells get.
            assert page.locator(board).bounding_box()["height"] > 0.8 * size["height"]


@pytest.mark.parametrize("path", ["/play/b60x60-t47/", "/mazes/b60x60-t47/mice/"])
def test_nothing_lies_on_top_of_a_maze_on_a_phone(open_page, path):
    page = open_page(phone=True)
    page.goto(path)

    for size in [page.viewport_size, *SIDEWAYS]:
        page.set_viewport_size(size)
        expect(page.locator("[data-zoom]")).to_be_visible()
        covering = page.locator("canvas").evaluate("""(canvas) => {
          const maze = canvas.getBoundingClientRect();
          const overlaps = ({ left, right, top, bottom }) =>
            left < maze.right && right > maze.left && top < maze.bottom && bottom > maze.top;
          return [...document.querySelectorAll("main *")]
            .filter((part) => !part.contains(canvas) && overlaps(part.getBoundingClientRect()))
            .map((part) => part.outerHTML);
        }""")
        assert covering == []
