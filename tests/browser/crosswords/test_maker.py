import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from crosswords import lists
from tests.crosswords.grids import WORDS


def press(page, name):
    page.get_by_role("button", name=name).click()


def downloaded(page, action):
    with page.expect_download() as download:
        action()
    return download.value.path()


def test_a_teacher_pastes_words_and_downloads_a_worksheet_with_its_key(open_page):
    page = open_page()
    page.goto("/crosswords/")
    page.get_by_label("Your words").fill("Week 3\n" + WORDS)
    expect(page.locator("#reading")).to_contain_text("4 words")
    press(page, "Make crossword")
    page.get_by_label("Add a solution page").check()
    press(page, "Download PDF")
    sheet, key = PdfReader(downloaded(page, page.locator("#confirm [value=yes]").click)).pages
    assert "It purrs" in sheet.extract_text()
    assert set("CATOWIN") <= set(key.extract_text())

    press(page, "Export as ipuz")
    exported = downloaded(page, page.locator("#confirm [value=yes]").click)
    assert json.loads(exported.read_text())["dimensions"] == {"width": 3, "height": 3}


def test_a_doubt_is_shown_until_the_separator_is_chosen(open_page):
    page = open_page(phone=True)
    page.goto("/crosswords/")
    page.get_by_label("Your words").fill("ICE CREAM\nCAR PARK")
    expect(page.locator("#reading")).to_contain_text("Please check")
    page.get_by_label("Between word and clue").select_option("none")
    expect(page.locator("#reading")).to_contain_text("ICECREAM")
    expect(page.locator("#reading")).not_to_contain_text("Please check")


def test_words_left_out_are_named_and_a_larger_grid_takes_them(open_page):
    page = open_page()
    page.goto("/crosswords/")
    page.get_by_label("Your words").fill("cat\ncow\ncrocodile")
    page.get_by_text("Size, number of words and style").click()
    page.get_by_label("Grid size").fill("3")
    press(page, "Make crossword")
    expect(page.locator("#outcome")).to_contain_text("CROCODILE: Longer than the grid")
    assert Axe().run(page).response["violations"] == []
    first = page.url
    press(page, "Generate again")
    expect(page).not_to_have_url(first)
    press(page, "Larger grid: 9×9")
    expect(page.locator("#outcome")).not_to_contain_text("left out")


def test_an_upload_is_read_saved_and_deleted(open_page, ada):
    page = open_page(ada)
    page.goto("/crosswords/")
    upload = {
        "name": "a.csv",
        "mimeType": "text/csv",
        "buffer": "niño;Child\nañil;Blue".encode("utf-16"),
    }
    page.get_by_label("Or fill the box").set_input_files(upload)
    expect(page.get_by_label("Your words")).to_have_value("niño;Child\nañil;Blue")
    expect(page.locator("#reading")).to_contain_text("NIÑO")
    page.get_by_label("Keep this list").fill("Spanish")
    press(page, "Save list")
    expect(page.get_by_role("button", name="Save changes")).to_be_visible()
    page.get_by_role("link", name="My word lists").click()
    press(page, "Delete Spanish")
    page.locator("#confirm [value=yes]").click()
    expect(page.get_by_text("You have no saved lists yet")).to_be_visible()


def test_enter_saves_the_list_and_keeps_the_crossword_and_a_reload_keeps_both(open_page, ada):
    page = open_page(ada, phone=True)
    page.goto("/crosswords/")
    page.get_by_label("Your words").fill(WORDS)
    press(page, "Make crossword")
    play = page.locator("#outcome").get_by_role("link", name="Play", exact=True)
    made, name = play.get_attribute("href"), page.get_by_label("Keep this list")

    press(page, "Save list")
    expect(page.locator("#saving")).to_contain_text("Give the list a name")
    for text in ("Week 1", "Week 2"):
        name.fill(text)
        name.press("Enter")
        expect(page.locator("#saving")).to_contain_text(f"Saved “{text}”")
        expect(name).to_be_focused()
    expect(play).to_have_attribute("href", made)
    assert [saved.name for saved in lists.lists_of(ada)] == ["Week 2"]

    press(page, "Generate again")
    expect(play).not_to_have_attribute("href", made)
    made = play.get_attribute("href")
    page.reload()
    expect(play).to_have_attribute("href", made)
    expect(name).to_have_value("Week 2")
    expect(page.get_by_label("Your words")).to_have_value(WORDS)
    expect(page.get_by_role("button", name="Save changes")).to_be_visible()


def test_the_language_is_chosen_by_name_and_says_how_accents_are_dropped(open_page):
    page = open_page()
    page.goto("/crosswords/")
    page.get_by_label("Your words").fill("Bär - Brummt\nCafé - Lokal")
    page.get_by_label("Drop accents").check()
    expect(page.locator("#reading")).to_contain_text("CAFE")
    page.get_by_label("Language").select_option(label="German (Deutsch)")
    expect(page.locator("#reading")).to_contain_text("BAER")
