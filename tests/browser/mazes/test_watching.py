import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.models import Reveal

CODE = "b20x20-a"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pictures(page):
    """What each canvas shows once the next frame has been drawn."""
    return page.evaluate("""async () => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        return [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
    }""")


def let_loose(page):
    page.goto(f"/mazes/{CODE}/mice/")
    button(page, "Let the mice loose").click()
    expect(page.locator("[data-count]")).to_contain_text("Step")


def test_mice_can_be_paused_stepped_and_sped_up(open_page):
    page = open_page(reduced_motion="reduce")
    let_loose(page)
    button(page, "Wall follower").click()
    expect(button(page, "Wall follower")).not_to_have_attribute("aria-busy", "true")
    before = pictures(page)
    button(page, "Step").click()
    expect(page.locator("[data-count]")).to_contain_text("Step 1 of")
    assert pictures(page) != before

    page.get_by_label("Speed").select_option("4")
    button(page, "Play").click()
    expect(page.locator("[data-count]")).not_to_contain_text("Step 1 of")
    button(page, "Pause").click()
    paused = page.locator("[data-count]").inner_text()
    pictures(page)
    assert page.locator("[data-count]").inner_text() == paused

    page.get_by_label("Speed").select_option("10000")
    button(page, "Play").click()
    expect(page.locator("[data-news]")).to_contain_text("Wall follower arrived after")
    page.get_by_label("Step shown").fill("0")
    assert pictures(page) == before


def test_the_trial_that_is_playing_is_named_and_survives_a_reload(open_page):
    page = open_page(reduced_motion="reduce")
    let_loose(page)
    trial, count = page.get_by_label("Trial to watch"), page.locator("[data-count]")
    button(page, "Mouse with a memory").click()
    with page.expect_response(
        lambda answer: '"trial":"7"' in (answer.request.post_data or "")
    ) as got:
        trial.select_option(label="Trial 7 of 25")
    playing = f"Step 0 of {got.value.json()['steps']:,}"
    expect(count).to_have_text(playing)

    page.reload()

    expect(count).to_have_text(playing)
    expect(trial).to_have_value("7")
    expect(button(page, "Mouse with a memory")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".watched")).to_have_attribute("data-dot", "tremaux 7")
    button(page, "Run new trials").click()
    expect(page.locator(".watched")).to_have_attribute("data-dot", "tremaux 1")


def test_breadth_first_search_shades_more_as_it_spreads(open_page):
    page = open_page(reduced_motion="reduce")
    let_loose(page)
    button(page, "Breadth-first search").click()
    expect(page.locator("[data-legend]")).to_be_hidden()
    seen = set()
    for step in "0", "10", "40":
        page.get_by_label("Step shown").fill(step)
        seen.update(pictures(page))
    assert len(seen) == 3


def test_a_mouse_that_cannot_be_fetched_can_be_chosen_again(open_page):
    page = open_page()
    let_loose(page)
    page.route("**/mice/tremaux/", lambda route: route.abort(), times=1)
    button(page, "Mouse with a memory").click()
    expect(page.locator("[data-news]")).to_contain_text("could not be reached")
    expect(page.locator("[data-count]")).to_have_text("Step 0 of 0")
    page.get_by_label("Speed").select_option("10000")
    button(page, "Mouse with a memory").click()
    expect(page.locator("[data-news]")).to_contain_text("Mouse with a memory arrived")


def test_every_algorithm_is_shown_carving(open_page):
    page = open_page()
    page.goto("/mazes/algorithms/?size=15")
    expect(page.get_by_label("Step shown")).not_to_have_value("0")
    page.get_by_label("Step shown").fill("5")
    early = pictures(page)
    page.get_by_label("Step shown").fill("40")
    later = pictures(page)
    assert len(set(early + later)) == 16
    page.get_by_role("link", name="Play one made by Wilson").click()
    expect(page.get_by_label("Algorithm")).to_have_value("wilson")


def test_exporting_the_solution_asks_first(open_page):
    page = open_page()
    page.goto(f"/play/{CODE}/")
    page.get_by_label("Format").select_option("text")
    with page.expect_download() as plain:
        button(page, "Export maze").click()
    button(page, "Export with solution").click()
    expect(page.get_by_role("dialog")).to_contain_text("will not be ranked")
    assert not Reveal.objects.exists()
    with page.expect_download() as solved:
        page.get_by_role("dialog").get_by_role("button", name="Export with solution").click()
    assert solved.value.suggested_filename == f"{CODE}-solution.txt"
    assert [".." in each.value.path().read_text() for each in (plain, solved)] == [False, True]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_mice_fit_a_phone_and_are_accessible(open_page, scheme):
    page = open_page(phone=True, color_scheme=scheme, reduced_motion="reduce")
    let_loose(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert Axe().run(page).response["violations"] == []
