"""One game of each kind, from its page to a ranked result, with real keys and clicks."""

import pytest
from selenium.webdriver import ActionChains, Keys

from leaderboard.models import Run
from printing.models import PrintOrder
from puzzles import catalogue, registry
from sudokus.engine.codes import Typed
from sudokus.engine.grid import without
from tests.crosswords.grids import WORDS
from tests.other_browsers.tab import HUMAN_PACE_SECONDS
from tests.playing import MAZE, winning_log
from tests.sudokus.samples import HAND_GRID

pytestmark = [
    pytest.mark.browsers,
    # Selenium's own WebKitGTK class passes this.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}


def build(**fields):
    kind, options = catalogue.read_request(fields, None)
    return catalogue.build(kind, kind.make_code(options, "seed"))


def start(tab, code):
    tab.open(f"/play/{code}/")
    tab.click("[data-action=start]")


def play_maze(tab):
    tab.open(f"/play/{MAZE}/")
    tab.find("canvas[data-position='0,0']")
    tab.wait_for(Run.objects.exists, "the run to open")
    tab.press(ARROWS[move] for _, move in winning_log(MAZE))


def play_sudoku(tab):
    empty = [0, 1, 8, 80]
    start(tab, Typed(without(HAND_GRID, empty)))
    for index in empty:
        tab.all("[role=gridcell]")[index].click()
        tab.press(HAND_GRID[index])


def play_minesweeper(tab):
    puzzle = build(kind="minesweeper", width=9, height=9, mines=10)
    start(tab, puzzle.code)
    cells = tab.all("[role=gridcell]")
    for move in puzzle.kind.winning_moves(puzzle.content):
        x, y = map(int, move.removeprefix("open ").split(","))
        ActionChains(tab.driver).click(cells[9 * y + x]).pause(HUMAN_PACE_SECONDS).perform()


def play_crossword(tab):
    puzzle = build(kind="crossword", words=WORDS)
    start(tab, puzzle.code)
    for index, entry in enumerate(puzzle.content.entries):
        tab.click(f"[name=entry][value='{index}']")
        tab.press(entry.word.answer.lower())


GAMES = {
    "maze": play_maze,
    "sudoku": play_sudoku,
    "minesweeper": play_minesweeper,
    "crossword": play_crossword,
}


@pytest.mark.parametrize("kind", [site.kind.name for site in registry.sites()])
def test_a_game_is_finished_and_ranked(tab, kind):
    GAMES[kind](tab)
    tab.find(".result-time")
    assert Run.objects.get().status == "ranked"
    tab.wait_for(lambda: "ada" in tab.find("#board").text, "the board to show the run")
    assert (
        tab.driver.execute_script("return document.querySelector('.old-browser').offsetHeight") == 0
    )


def test_a_double_click_places_one_order(tab):
    tab.open("/print/")
    tab.find("#preview svg, #preview img")
    tab.double_click("#order button.primary")
    tab.find("progress")
    assert PrintOrder.objects.count() == 1
