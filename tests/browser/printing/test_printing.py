from playwright.sync_api import expect

from printing.models import PrintOrder
from printing.workers import leases, turns
from puzzles.models import Reveal
from tests.printing import reading


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def test_a_teacher_previews_orders_follows_and_downloads_a_batch(open_page, ada, settings):
    settings.PRINT_LEASE_SECONDS = 3600
    page = open_page(ada)
    page.goto("/print/")
    page.get_by_label("How many").fill("4")
    page.get_by_text("More options").click()
    page.get_by_label("Preset", exact=True).select_option(label="First mazes")
    page.get_by_text("Grow harder, or sort").click()
    page.get_by_label("Last preset").select_option(label="Patient adults")
    page.get_by_label("Puzzles to a page").select_option("4")
    page.get_by_label("Title", exact=True).fill("Class 3B")
    page.get_by_label("Answer keys").check()
    for text in ("Class 3B", "b8x1", "x60", "too thin for a pencil"):
        expect(page.locator("#preview")).to_contain_text(text)

    page.get_by_role("button", name="Place the order").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    while part := leases.claim():
        turns.carry_out(part)
    pdf = downloaded(page, page.get_by_role("link", name="Download PDF"))
    assert reading.printed_codes(pdf) == PrintOrder.objects.get().codes * 2
    expect(page.locator("#order-news")).to_contain_text("ready to download")

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("You have no orders yet")).to_be_visible()


def test_a_bad_line_in_an_upload_is_named_and_the_form_is_kept(open_page, ada):
    page = open_page(ada, phone=True)
    page.goto("/print/?code=")
    page.get_by_label("Title", exact=True).fill("Week 2")
    upload = {"name": "codes.csv", "mimeType": "text/csv", "buffer": b"code\nb4x4-a\nb3x4-a\n"}
    page.get_by_label("Or fill the box").set_input_files(upload)
    page.get_by_role("button", name="Place the order").click()
    expect(page.locator("#order-problem")).to_contain_text("Line 3")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Week 2")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_solution_page_is_downloaded_only_after_its_cost_is_accepted(open_page, db):
    page = open_page()
    page.goto("/play/b9x9-paper/")
    button, dialog = page.get_by_role("button", name="Download PDF"), page.get_by_role("dialog")
    assert len(reading.page_texts(downloaded(page, button))) == 1

    page.get_by_label("Add a solution page").check()
    button.click()
    dialog.get_by_role("button", name="Cancel").click()
    assert not Reveal.objects.exists()
    button.click()
    pdf = downloaded(page, dialog.get_by_role("button", name="Continue"))
    assert (len(reading.page_texts(pdf)), Reveal.objects.count()) == (2, 1)


def test_print_opens_the_dialogue_on_pages_that_fit_the_chosen_paper(open_page, db):
    page = open_page()
    page.context.add_init_script("window.print = () => { document.title = 'printing'; }")
    page.goto("/play/b9x9-paper/")
    page.get_by_label("Letter").check()
    page.get_by_label("Add a solution page").check()
    page.get_by_role("button", name="Print", exact=True).click()
    with page.context.expect_page() as opened:
        page.get_by_role("dialog").get_by_role("button", name="Continue").click()
    expect(opened.value).to_have_title("printing")
    pdf = opened.value.pdf(prefer_css_page_size=True)
    assert reading.page_sizes(pdf) == [(612, 792)] * 2
    assert reading.printed_codes(pdf) == ["b9x9-paper"] * 2
