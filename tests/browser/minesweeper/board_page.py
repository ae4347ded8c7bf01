"""A grid of cells on any Minesweeper page."""

from contextlib import suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from minesweeper.engine.board import Board
from minesweeper.engine.codes import DrawnCode
from minesweeper.engine.grid import Topology


def drawn(rows, topology="standard"):
    return str(DrawnCode(Board.from_rows(rows, Topology(topology))))


def start(page, code):
    page.goto(f"/play/{code}/")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("gridcell", name="safe first cell")).to_be_visible()
    return page


def cell(page, x, y):
    return page.get_by_role("grid").get_by_role("row").nth(y).get_by_role("gridcell").nth(x)


def expect_cell(page, x, y, name):
    expect(cell(page, x, y)).to_have_accessible_name(name)


def hold_requests(page, url):
    """Keep such requests from the server, until the function returned is called."""
    held, released = [], []
    page.route(url, lambda route: route.continue_() if released else held.append(route))

    def release():
        released.append(True)
        for route in held:
            with suppress(Error):  # The page may have given up on it and sent another.
                route.continue_()

    return release


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    serious = [each for each in violations if each["impact"] in {"serious", "critical"}]
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]
