"""Crosswords in the pages that every kind shares."""

from playwright.sync_api import expect

from leaderboard.models import Challenge, Run
from puzzles import catalogue
from tests.browser.crosswords.solver import Solver
from tests.crosswords.grids import WORDS


def test_a_sealed_challenge_is_played_without_check_or_reveal(open_page, client_for, ada, ben):
    body = {"mode": "sealed", "kind": "crossword", "words": WORDS}
    url = client_for(ada).post("/api/v1/challenges/", body).json()["url"]
    page = open_page(ben)
    page.goto(url)
    solver = Solver(page, catalogue.from_stored(Challenge.objects.get().puzzle))
    expect(page.get_by_role("button", name="Check")).to_be_hidden()
    solver.fill()
    solver.expect_result("ranked")


def test_a_replay_writes_the_letters_again(open_page, ada):
    solver = Solver.of_words(open_page(ada), WORDS)
    solver.fill()
    solver.expect_result("ranked")
    solver.page.goto(f"/runs/{Run.objects.get().pk}/")
    letters = list(solver.puzzle.content.letters.values())
    expect(solver.page.locator(".cw-cell")).to_have_text(letters)
    expect(solver.page.locator(".cw-field")).to_be_hidden()


def test_the_order_form_reads_and_previews_a_pasted_list(open_page, ada):
    page = open_page(ada)
    page.goto("/print/?kind=crossword")
    page.get_by_text("Or paste or upload your own words").click()
    page.get_by_label("Your words").fill(WORDS)
    page.keyboard.press("Tab")
    expect(page.locator("#reading")).to_contain_text("4 words")
    expect(page.locator("#preview")).to_contain_text("It purrs")
