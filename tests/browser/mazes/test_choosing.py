import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from puzzles.models import Source
from tests.mazes.test_outlining import held_sideways


def choose(page, role, name):
    page.get_by_role(role, name=name, exact=True).check()


def new_maze(page, code):
    before = page.url
    page.get_by_role("button", name="New maze", exact=True).click()
    page.wait_for_url(lambda url: url != before)
    expect(page).to_have_url(re.compile(f"/play/{code}"))
    page.wait_for_selector("canvas[data-position]")


def test_pictures_and_levels_choose_a_maze_and_only_what_applies_is_offered(open_page):
    page = open_page()
    page.goto("/play/e9x9-a/")
    page.get_by_text("More options").click()
    choose(page, "radio", "Rings")
    for absent in "Heart", "Height", "Bridges", "Start row":
        expect(page.get_by_label(absent, exact=True)).to_be_hidden()
    expect(page.get_by_label("Algorithm")).to_have_value("backtracker")

    choose(page, "radio", "Hexagons")
    page.get_by_text("More shapes").click()
    choose(page, "radio", "Whale")
    choose(page, "radio", "Hard")
    new_maze(page, r"maze2-hex\d+x\d+b-whale-")

    for chosen in "Hexagons", "Whale", "Hard":
        expect(page.get_by_role("radio", name=chosen)).to_be_checked()


def test_an_upload_is_shown_as_cells_and_only_those_are_kept(open_page):
    page = open_page(phone=True)
    page.goto("/play/b9x9-a/")
    choose(page, "radio", "Picture")
    page.get_by_role("button", name="New maze", exact=True).click()
    expect(page.locator("#new-form .errorlist")).to_contain_text("Choose a picture")
    box, cells = page.locator("[type=file]"), page.locator("[data-cells]")
    box.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"words"})
    expect(cells).to_contain_text("must be a PNG")

    box.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": held_sideways()})
    upright = cells.locator("svg").inner_html()
    page.get_by_label("Invert").check()
    page.wait_for_function(
        "(old) => document.querySelector('[data-cells] svg').innerHTML !== old", arg=upright
    )
    assert not Source.objects.exists()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    new_maze(page, r"maze2-square\d+x\d+b-own")
    key = Source.objects.get().key
    new_maze(page, rf"maze2-square\d+x\d+b-own{key}")


def test_a_shape_is_painted_by_dragging_and_by_keyboard(open_page):
    page = open_page()
    page.goto("/play/b9x9-a/")
    choose(page, "radio", "Paint")
    page.get_by_label("Column 1, row 1", exact=True).hover()
    page.mouse.down()
    page.get_by_label("Column 5, row 1", exact=True).hover()
    page.mouse.up()
    page.get_by_label("Column 1, row 2", exact=True).focus()
    for key in "Space", "Shift+ArrowDown", "ArrowRight":
        page.keyboard.press(key)

    painted = page.locator("[data-panel=painted] [name=painted]").input_value()
    assert [row.rstrip(".") for row in painted.split("/")[:4]] == ["#####", "#", "#", ""]
    expect(page.locator("canvas")).to_have_attribute("data-position", "0,0")
    expect(page.locator("[data-cells] svg")).to_be_visible()
    assert Axe().run(page, "maze-chooser").response["violations"] == []
    new_maze(page, r"maze2-square\d+x\d+b-own")


def test_a_look_shows_at_once_and_is_remembered(open_page):
    page = open_page()
    page.goto("/play/b5x5-a/", wait_until="networkidle")
    picture = "document.querySelector('canvas').toDataURL()"
    export = page.get_by_role("region", name="More with this puzzle")
    for name, value in ("walls", "outlined"), ("pictures", "bee"):
        before = page.evaluate(picture)
        export.locator(f"[name={name}]").select_option(value)
        page.wait_for_function(f"(before) => {picture} !== before", arg=before)
    chosen = page.evaluate(picture)

    page.reload()

    page.wait_for_function(f"(chosen) => {picture} === chosen", arg=chosen)
    expect(page.locator("[data-print-form] [name=pictures]")).to_have_value("bee")


def test_an_order_mixes_grids_and_silhouettes(open_page, ada):
    page = open_page(ada)
    page.goto("/print/")
    page.get_by_label("Puzzles to a page").select_option("4")
    for name in "Hexagons", "Heart", "Star":
        choose(page, "checkbox", name)
    page.get_by_role("checkbox", name="Rectangle").uncheck()

    for code in r"maze2-square\w+-heart", r"maze2-hex\w+-star":
        expect(page.locator("#preview")).to_contain_text(re.compile(code))
    expect(page.locator("#preview")).not_to_contain_text("was empty")
