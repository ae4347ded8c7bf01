from playwright.sync_api import expect

from printing.models import Draft, PrintOrder
from puzzles.models import Reveal
from tests.printing.test_drafts import fill


def test_a_self_publisher_goes_from_a_template_to_an_order(open_page, ada):
    page = open_page(ada)
    page.goto("/print/samples/children/")
    page.get_by_role("button", name="Start this book").click()
    page.get_by_label("Title", exact=True).fill("Hedges")
    page.get_by_label("Folded booklet").check()
    expect(page.get_by_label("6×9 in")).to_be_hidden()
    page.get_by_label("Lulu").check()
    page.get_by_label("6×9 in").check()
    expect(page.locator("#preview")).to_contain_text("Hedges")

    # Leaving by a link saves the step too.
    page.get_by_role("link", name="Chapters").click()
    page.get_by_role("button", name="Move down").first.click()
    expect(page.get_by_role("heading", name="2. First steps")).to_be_visible()
    page.get_by_role("link", name="Check and order").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    fill()
    expect(page.get_by_role("img", name="The book’s cover")).to_be_visible()

    before = Draft.objects.get().all_codes
    page.get_by_role("link", name="Funny shapes").first.click()
    expect(page.get_by_role("link", name="Funny shapes").first).to_have_attribute(
        "aria-current", "true"
    )
    page.keyboard.press("ArrowRight")
    swap = page.get_by_role("button", name="Swap no. 2", exact=True)
    swap.dblclick()
    expect(swap).not_to_have_attribute("value", before[1])
    after = Draft.objects.get().all_codes
    assert set(before) - set(after) == {before[1]}

    page.get_by_role("link", name="Funny shapes").last.click()
    page.get_by_role("button", name="Show the answers").first.click()
    assert not Reveal.objects.exists()
    page.get_by_role("dialog").get_by_role("button", name="Show the answers").click()
    expect(page.get_by_text("This page shows answers")).to_have_count(0)

    page.get_by_role("button", name="Order the book").click()
    expect(page.get_by_role("heading", name="Your order")).to_be_visible()
    order = PrintOrder.objects.get()
    assert (order.codes, order.design.printer, order.design.paper) == (after, "lulu", "6x9")
