import re

from playwright.sync_api import expect

from leaderboard.challenges import creating
from puzzles import registry
from tests.browser.maze_page import expect_after, result_of, walk
from tests.browser.races.racing import (
    button,
    expect_accessible,
    finish_maze,
    standings,
    start_maze,
)


def refresh(page):
    page.evaluate("document.body.dispatchEvent(new Event('board-changed'))")


def test_a_close_changes_the_teachers_page_and_leaves_a_pupils_game_alone(open_page, ada, ben):
    maze = registry.site_named("maze").kind
    options, terms = (
        maze.read_options({"width": 6, "height": 6}),
        creating.Terms(creator_plays=False),
    )
    challenge = creating.on_new_puzzle(ada, "sealed", maze, options, terms)
    teacher, pupil = open_page(ada, timezone_id="Asia/Tokyo"), open_page(ben, phone=True)
    for page in teacher, pupil:
        page.goto(challenge.get_absolute_url())
    moves = start_maze(pupil)
    walk(pupil, moves[:2])

    button(teacher, "Close now").click()
    button(teacher.locator("#confirm"), "Close now").click()
    expect(standings(teacher)).to_contain_text(re.compile(r"Playing\s+ben"))
    refresh(pupil)
    expect(standings(pupil)).to_contain_text("left to finish")
    expect_after(pupil, moves[:2])
    finish_maze(pupil, moves[2:])

    expect(standings(pupil)).to_contain_text("ben wins")
    refresh(teacher)
    expect(teacher.get_by_role("heading", name="ben wins!")).to_be_visible()
    expect(result_of(pupil)).to_be_visible()
    expect_accessible(teacher)
    challenge.refresh_from_db()
    in_tokyo = f"{(challenge.closes_at.hour + 8) % 12 + 1}:{challenge.closes_at.minute:02}"
    expect(standings(teacher).locator("[data-local-time]")).to_contain_text(f" {in_tokyo}")
