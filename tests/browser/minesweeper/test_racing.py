"""Minesweeper on the pages that every kind shares."""

import re

from playwright.sync_api import expect

from leaderboard.models import Challenge
from minesweeper.engine.grid import first
from puzzles import catalogue
from tests.browser.minesweeper.board_page import cell, expect_cell

#: Long enough between clicks that no run is held as too quick.
PRESS_MS = 50


def start_sealed(page):
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("gridcell", name="safe first cell")).to_be_visible()
    return catalogue.from_stored(Challenge.objects.get().puzzle)


def test_a_league_game_ranks_by_efficiency_and_its_replay_can_be_scrubbed(open_page, ada):
    page = open_page(ada)
    page.goto("/leagues/minesweeper/beginner-torus/")
    page.get_by_role("button", name="Play a league game").click()
    puzzle = start_sealed(page)
    for move in puzzle.kind.winning_moves(puzzle.content):
        cell(page, *map(int, move[5:].split(","))).click(delay=PRESS_MS)
    expect(page.locator(".result")).to_contain_text("Ranked")

    page.goto("/leagues/minesweeper/beginner-torus/?by=efficiency")
    row = page.get_by_role("row", name=re.compile("ada"))
    expect(row).to_contain_text("100%")
    row.get_by_title("Watch the replay").click()
    expect(page.get_by_role("grid")).to_be_visible()
    page.get_by_label("Position").press("End")
    flags = page.get_by_role("gridcell", name="flag")
    expect(flags).to_have_count(10)
    page.get_by_label("Position").press("Home")
    expect(page.get_by_role("gridcell", name="covered")).to_have_count(80)


def test_a_lost_league_game_shows_every_mine(open_page, ada):
    page = open_page(ada)
    page.goto("/leagues/minesweeper/beginner-standard/")
    page.get_by_role("button", name="Play a league game").click()
    board = start_sealed(page).content.board

    cell(page, *board.grid.place(first(board.mines))).click()

    expect(page.get_by_role("gridcell", name="mine")).to_have_count(10)


def test_a_loss_on_a_sealed_board_shows_neither_the_other_mines_nor_its_code(open_page, ada):
    page = open_page(ada)
    page.goto("/challenges/new/?kind=minesweeper")
    page.get_by_role("button", name="Intermediate").click()
    page.get_by_role("button", name="Create challenge").click()
    page.get_by_role("link", name="Go to the challenge").click()
    puzzle = start_sealed(page)
    board = puzzle.content.board
    mine = board.grid.place(first(board.mines))
    with page.expect_response("**/moves/") as answer:
        cell(page, *mine).click()
    expect_cell(page, *mine, "the mine that was hit")
    expect(page.locator(".result")).to_contain_text("lost")
    expect(page.get_by_role("gridcell", name="mine")).to_have_count(1)
    assert puzzle.code not in page.content() + answer.value.text()
    expect(page.get_by_role("button", name="Show solution")).to_have_count(0)
