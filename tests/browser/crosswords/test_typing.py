"""Input methods, and the letters of other languages."""

import json
from itertools import accumulate

import pytest
from playwright.sync_api import expect

from crosswords.engine.letters import cells_of, plain_letters, without_accents
from leaderboard.models import Run
from tests.browser.crosswords.solver import Solver
from tests.crosswords.grids import WORDS

CHINESE = "人民币,Money\n人口,Population\n硬币,Coin"
#: Latin with its accents, Greek, Cyrillic, Armenian, Hebrew, Arabic and Devanagari.
ALPHABETS = [*range(0x20, 0x180), *range(0x386, 0x3CF), *range(0x400, 0x500), *range(0x531, 0x588)]
ALPHABETS += [*range(0x5D0, 0x5F5), *range(0x621, 0x6D4), *range(0x904, 0x93A)]


@pytest.fixture
def chinese(open_page, ada):
    """A crossword whose cursor is at 人民币, with a letter written elsewhere."""
    solver = Solver.of_words(open_page(ada), CHINESE)
    solver.choose(solver.index_of("硬币"))
    solver.commit("硬")
    solver.choose(solver.index_of("人民币"))
    return solver


def test_composing_changes_nothing_until_it_is_committed(chinese):
    money, people, coin = map(chinese.index_of, ["人民币", "人口", "硬币"])

    chinese.compose(*accumulate("renminbi"))

    for index, letters in [(money, "REN"), (people, "R."), (coin, "硬N")]:
        chinese.expect_entry(index, letters)
    chinese.commit("人民币")
    chinese.choose(people)
    chinese.compose("r", "renkou")
    chinese.commit("人口")
    expect(chinese.page.locator(".result-time")).to_be_visible()
    assert "".join(move[-1] for _, move in Run.objects.get().log) == "硬人民币口"


def test_a_cancelled_composition_gives_back_the_letters_under_it(chinese):
    money = chinese.index_of("人民币")
    chinese.commit("人民")
    chinese.choose(money)

    chinese.compose("x", "xyz")
    chinese.expect_entry(money, "XYZ")
    chinese.compose("")

    chinese.expect_entry(money, "人民.")


def test_raw_keys_that_leaving_the_grid_commits_stay_inside_the_entry(chinese):
    chinese.compose("r", "renminbi")

    chinese.page.get_by_label("Code or link").focus()

    expect(chinese.page.locator(".cw-note")).to_contain_text("its end was left out")
    expect(chinese.page.locator(".draft")).to_have_count(0)
    chinese.expect_entry(chinese.index_of("人口"), "R.")
    chinese.expect_entry(chinese.index_of("硬币"), "硬N")


def test_korean_is_composed_a_syllable_at_a_time(open_page, ada):
    solver = Solver.of_words(open_page(ada), "학교,School\n학생,Pupil")
    solver.choose(solver.index_of("학교"))

    for drafts in ["ㅎ하학", "ㄱ교"]:
        solver.compose(*drafts)
        solver.commit(drafts[-1])

    solver.expect_entry(solver.index_of("학교"), "학교")
    solver.expect_entry(solver.index_of("학생"), "학.")


def test_a_word_that_a_phone_is_composing_is_kept_when_another_clue_is_tapped(open_page, ada):
    solver = Solver.of_words(open_page(ada, phone=True), WORDS)

    for index in range(4):
        solver.compose(*accumulate(solver.answer(index).lower()))
        solver.page.get_by_role("button", name="Next clue").tap()
        solver.expect_entry(index, solver.answer(index))

    expect(solver.page.locator(".result-time")).to_be_visible()


def test_turkish_is_solved_on_an_english_keyboard_and_the_keys_under_the_grid(open_page, ada):
    solver = Solver.of_words(open_page(ada), "iki,Two\nkış,Winter", language="tr")

    solver.choose(solver.index_of("KIŞ"))
    solver.page.keyboard.type("k")
    for key in "IŞ":
        solver.page.get_by_role("button", name=key, exact=True).click()
    solver.choose(solver.index_of("İKİ"))
    solver.page.keyboard.type("iki")

    expect(solver.page.locator(".result-time")).to_be_visible()


def test_the_page_and_the_server_make_the_same_cells_of_every_letter(open_page, ada):
    page = Solver.of_words(open_page(ada), WORDS).page
    game = json.loads(page.locator("[data-stage] > script").first.text_content())["module"]
    texts = [chr(point) + mark for point in ALPHABETS for mark in ("", "\u0301")]
    texts = [text for text in texts if text[0].isalpha()]

    for language in "", "tr", "de", "es":
        exceptions = {"plain_letters": dict(plain_letters(language))}
        for extra in {}, exceptions:
            in_page = page.evaluate(
                """async ([module, texts, view]) => {
                  const { cellsOf } = await import(module);
                  return texts.map((text) => cellsOf(text, view));
                }""",
                [game.replace("index.js", "letters.js"), texts, {"language": language, **extra}],
            )
            cells = [cells_of(text, language) for text in texts]
            on_server = [without_accents(each, language) for each in cells] if extra else cells
            assert dict(zip(texts, in_page, strict=True)) == dict(
                zip(texts, on_server, strict=True)
            )
