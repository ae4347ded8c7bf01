import re
from datetime import UTC, datetime

import pytest
import time_machine
from playwright.sync_api import expect

from leaderboard.models import Challenge, Run
from mazes.engine.kind import MazeKind
from tests.browser.maze_page import expect_after, result_of, walk
from tests.browser.races.racing import (
    button,
    expect_accessible,
    finish_maze,
    link,
    press_start,
    standings,
    start_maze,
)


def runners(page):
    return standings(page).locator("tbody bdi")


def test_two_players_each_get_one_attempt_and_then_the_seal_lifts(open_page, ada, ben):
    creator = open_page(ada)
    creator.goto("/challenges/new/?invite=ben")
    creator.get_by_text("More options").click()
    for side in "Width", "Height":
        creator.get_by_label(side).fill("6")
    expect_accessible(creator)
    button(creator, "Create challenge").click()
    link(creator, "Go to the challenge").click()
    expect(creator.locator("canvas")).to_have_count(0)
    moves = start_maze(creator)
    expect(button(creator, "Show solution")).to_have_count(0)
    walk(creator, moves[:3])
    creator.reload()
    expect_after(creator, moves[:3])
    expect(creator.get_by_role("timer")).not_to_have_text("0:00.00")
    finish_maze(creator, moves[3:])
    creator.reload()
    expect(creator.locator(".gate")).to_contain_text("stay sealed until the challenge closes")
    assert Challenge.objects.get().puzzle.code not in creator.content()

    invitee = open_page(ben, phone=True)
    invitee.goto("/challenges/")
    link(invitee, "Sealed challenge: Maze").click()
    expect_accessible(invitee)
    finish_maze(invitee, start_maze(invitee))
    winner = Run.objects.earliest("time_ms", "finished_at").player
    for page in invitee, creator:
        expect(standings(page)).to_contain_text(f"{winner} wins")
    creator.reload()
    link(creator, "Play this maze").click()
    expect(creator.locator(".puzzle-code")).to_have_text(Challenge.objects.get().puzzle.code)


@pytest.fixture
def _far_from_midnight():
    with time_machine.travel(datetime.now(UTC).replace(hour=12)):
        yield


@pytest.mark.usefixtures("_far_from_midnight")
def test_two_players_share_the_daily_and_begin_their_streaks(open_page, ada, ben, monkeypatch):
    monkeypatch.setattr(MazeKind, "daily", {"algorithm": "kruskal", "width": 6, "height": 6})
    pages = open_page(ada), open_page(ben, phone=True)
    for page in pages:
        page.goto("/daily/")
        expect(standings(page)).to_contain_text(re.compile(r"Streak\s+0 days"))
        finish_maze(page, start_maze(page))
        expect(standings(page)).to_contain_text(re.compile(r"Streak\s+1 day"))
    expect(runners(page)).to_have_count(2)
    countdown = standings(page).locator("time")
    expect(countdown).to_have_text(re.compile(r"1\d:\d\d:\d\d"))
    expect(countdown).not_to_have_text(countdown.inner_text())
    page.reload()
    expect(page.locator(".gate")).to_contain_text("Each day brings a new puzzle at")
    expect_accessible(page)
    button(page, "Friends").click()
    expect(runners(page)).to_have_text(["ben"])


def test_a_league_game_starts_from_its_board_and_leads_to_the_next(open_page, ada):
    page = open_page(ada)
    page.goto("/leagues/minesweeper/")
    expect_accessible(page)
    button(page, "Play a league game").click()
    press_start(page)
    cells = page.get_by_role("gridcell")
    expect(cells).to_have_count(81)
    game = Challenge.objects.get()
    kind = game.site.kind
    for move in kind.winning_moves(kind.load(game.puzzle.content)):
        x, y = map(int, move.removeprefix("open ").split(","))
        cells.nth(y * 9 + x).click(delay=45)
    expect(result_of(page)).to_contain_text("Replay-checked and ranked")
    button(page, "Efficiency").click()
    expect(standings(page).locator("tbody tr")).to_contain_text([re.compile(r"ada.*%", re.DOTALL)])
    button(page, "Next league game").click()
    expect(page).not_to_have_url(game.link)
    expect(button(page, "Start")).to_be_visible()
