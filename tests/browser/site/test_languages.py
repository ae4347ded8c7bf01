"""Pages and games on a phone in the pseudo-language, after their scripts have had their say."""

import pytest
from playwright.sync_api import expect

from puzzles import catalogue, registry
from tests.browser.site.test_accessibility import pages_for
from tests.i18n.pseudo import PageText, unmarked
from tests.routes.world import WORDS, build_world, typed_text

SMALL = {
    "maze": {"width": 4, "height": 4},
    "minesweeper": {"width": 9, "height": 9, "mines": 10},
    "crossword": {"words": WORDS},
}


def faults_on(page, known):
    shown = PageText(page.content())
    faults = unmarked(shown.text, known) + shown.broken_numbers
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("(it scrolls sideways)")
    return [f"{page.url}: {' '.join(faults)[:200]}"] if faults else []


@pytest.mark.thorough
def test_no_page_has_unmarked_text_or_scrolls_sideways(open_page, pseudo_language):
    world, faults = build_world(), []
    known = typed_text()
    for role in ("guest", "owner"):
        page = open_page(world.players[role], phone=True, locale=pseudo_language)
        for address in set(pages_for(world, role)) - {"/api/docs/"}:
            page.goto(address)
            faults += faults_on(page, known)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("kind", [site.kind.name for site in registry.sites()])
def test_no_game_has_unmarked_text_or_scrolls_sideways(
    open_page, pseudo_language, client_for, ada, kind
):
    made = client_for().post("/api/v1/puzzles/", {"kind": kind, **SMALL.get(kind, {})}).json()
    page, known = open_page(ada, phone=True, locale=pseudo_language), typed_text()
    with page.expect_response("**/api/v1/runs/") as opening:
        page.goto(f"/play/{made['code']}/")
        if page.locator("[data-action=start]").count():
            page.locator("[data-action=start]").click()
    expect(page.locator("[data-game] > *").first).to_be_attached()
    page.keyboard.press("ArrowRight")
    page.locator("[data-action=solution]").click()
    faults = faults_on(page, known)
    page.locator("#confirm [value=yes]").click()
    expect(page.locator("[data-stage] > [data-announcer]")).not_to_be_empty()
    faults += faults_on(page, known)

    puzzle = catalogue.find(made["code"])
    log = [[0, move] for move in puzzle.kind.winning_moves(puzzle.content)]
    run = opening.value.json()["id"]
    client_for(ada).post(f"/api/v1/runs/{run}/finish/", {"moves": log})
    card = page.request.get(f"/runs/{run}/result/", headers={"Accept-Language": pseudo_language})
    result = PageText(card.text()).text
    assert "«" in result
    assert faults + unmarked(result, known) == []


def test_a_page_loads_only_its_own_language_and_the_switch_works_for_a_guest(open_page):
    page, catalogues = open_page(phone=True, locale="nn-NO"), []
    page.on("request", lambda each: "/language/" in each.url and catalogues.append(each.url))
    page.goto("/join/")
    page.get_by_text("Språk").click()
    page.get_by_role("button", name="Русский").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Войти в комнату")
    scripts = [url.split("/")[-1].partition("?")[0] for url in catalogues]
    assert [name for name in scripts if name] == ["nb.js", "ru.js"]
