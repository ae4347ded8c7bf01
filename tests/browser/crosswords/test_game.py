import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from leaderboard.models import Run
from tests.browser.crosswords.solver import Solver
from tests.crosswords.grids import WORDS


@pytest.fixture
def ring(open_page, ada):
    return Solver.of_words(open_page(ada), WORDS)


def test_a_player_types_the_answers_and_is_ranked(ring):
    ring.fill()
    ring.expect_result("ranked")


def test_the_usual_keys_move_the_cursor_and_the_clue_lists_follow(ring):
    for key, cell, clue in [
        ("ArrowDown", "0,0", "1 down"),
        ("ArrowDown", "0,1", "1 down"),
        ("ArrowRight", "2,1", "2 down"),
        ("End", "2,2", "2 down"),
        ("Space", "2,2", "3 across"),
        ("Home", "0,2", "3 across"),
        ("Shift+Tab", "0,0", "1 across"),
        ("Enter", "0,2", "3 across"),
        ("Tab", "0,0", "1 down"),
        ("Tab", "2,0", "2 down"),
    ]:
        ring.page.keyboard.press(key)
        ring.expect_cursor(cell, clue)
    expect(ring.page.locator("[data-list=down] [aria-current] b")).to_have_text("2")
    ring.page.keyboard.press("Tab")
    expect(ring.page.locator(".cw-field")).not_to_be_focused()


def test_letters_are_erased_and_those_left_survive_a_reload(ring):
    ring.page.keyboard.type("abc")
    for key in ("Backspace", "Home", "Delete", "End", "x", "Shift+Tab", "End", "Backspace"):
        ring.page.keyboard.press(key)
    ring.page.reload()
    expect(ring.cell(1, 0)).to_have_text("B")
    assert [ring.cell(x, 0).text_content() for x in range(3)] == ["", "B", ""]


def test_a_wrong_grid_is_refused_and_keys_typed_meanwhile_are_not_lost(ring):
    held = []
    ring.page.route("**/finish/", lambda route: held.append(route), times=1)
    with ring.page.expect_request("**/finish/"):
        ring.fill(lambda answer: answer.replace("E", "X"))
    index = next(index for index in range(4) if ring.answer(index) == "TEN")
    ring.choose(index)
    ring.page.keyboard.type("tez")
    held[0].continue_()
    expect(ring.page.locator(".result-time")).to_be_visible()
    assert Run.objects.get().log[-1][1].endswith("=E")


def test_a_full_grid_that_is_wrong_says_so_and_check_marks_the_letter(ring):
    ring.fill(lambda answer: answer.replace("E", "X"))
    expect(ring.page.get_by_text("The grid is full, but not right yet")).to_be_visible()
    ring.confirm("Check")
    expect(ring.page.locator(".cw-cell.wrong")).to_have_text("X")
    assert Axe().run(ring.page).response["violations"] == []
    ring.page.locator(".cw-cell.wrong").click()
    ring.page.keyboard.type("e")
    ring.expect_result("assisted")


def test_a_word_or_the_whole_solution_is_revealed_after_asking(ring):
    ring.confirm("Reveal word")
    expect(ring.cell(2, 0)).to_have_text(ring.answer(0)[2])
    expect(ring.cell(2, 2)).to_have_text("")
    ring.confirm("Show solution")
    expect(ring.page.locator(".cw-cell.answer")).to_have_count(5)


def test_a_phone_keyboard_that_composes_whole_words_writes_and_erases(open_page, ada):
    solver = Solver.of_words(open_page(ada, phone=True), "ёжик,Колючий\nёлка,Хвойная")
    solver.cell(*solver.entries[0].cells[1]).tap()
    solver.page.keyboard.press("Home")
    solver.compose("е", "ё", "ёж", "ёжх", "ёж")
    expect(solver.page.locator(".in-entry")).to_have_text(["Ё", "Ж", "", ""])
    assert solver.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("words", "language", "typed"),
    [
        ("iki,Two\nkış,Winter", "tr", {"İKİ": "iki", "KIŞ": "kış"}),
        ("niño,Child\nNuß,Nut", "", {"NIÑO": "nin\u0303o", "NUSS": "nuß"}),
        (
            "ice cream,Cold\nήλιος x,Sun\nx-ray,Scan",
            "",
            {"ICECREAM": "ice cream", "ΗΛΙΟΣX": "ήλιοςx", "XRAY": "x-ray"},
        ),
    ],
    ids=["Turkish", "accents", "phrases"],
)
def test_answers_are_typed_as_people_write_them(open_page, ada, words, language, typed):
    solver = Solver.of_words(open_page(ada), words, language=language)
    solver.fill(typed.get)
    expect(solver.page.locator(".result-time")).to_be_visible()


def test_a_fill_in_is_solved_from_its_word_bank_and_extra_keys(open_page, ada):
    solver = Solver.of_words(open_page(ada), "blåbær\nbrød")
    page = solver.page
    page.get_by_role("button", name="Ø", exact=True).click()
    expect(page.locator(".cw-cell", has_text="Ø")).to_have_count(1)
    page.get_by_role("button", name=solver.answer(1)).click()
    expect(page.locator(".cw-note")).to_contain_text("letters, and this place has")
    page.get_by_role("button", name=solver.answer(0)).click()
    expect(page.locator(".used")).to_have_text(solver.answer(0))
    page.get_by_role("button", name="Next clue").click()
    page.get_by_role("button", name=solver.answer(1)).click()
    expect(page.locator(".result-time")).to_be_visible()
