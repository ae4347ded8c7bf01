import io
import random

from PIL import Image
from playwright.sync_api import expect

from printing.models import CoverPicture, Draft, PrintOrder
from puzzles.models import Reveal
from puzzles.uploads.pictures import MOST_BYTES
from tests.printing.test_drafts import chapter, fill, started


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


def test_a_bad_cover_picture_blocks_nothing_and_a_large_one_is_reduced(open_page, ada):
    draft = started(ada, chapter("One"), printer="kdp")
    page = open_page(ada, phone=True)
    page.goto(f"{draft.get_absolute_url()}cover/")
    page.get_by_label("My picture alone").check()
    field = page.get_by_label("Cover picture")
    field.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"words"})
    expect(page.get_by_text("must be a PNG, JPEG or WebP")).to_be_in_viewport()
    expect(field).to_have_value("")

    noise = io.BytesIO()
    pixels = random.Random(1).randbytes(3 * 1200 * 1800)
    Image.frombytes("RGB", (1200, 1800), pixels).save(noise, "PNG", compress_level=0)
    assert len(noise.getvalue()) > MOST_BYTES
    field.set_input_files({"name": "b.png", "mimeType": "image/png", "buffer": noise.getvalue()})
    expect(page.get_by_label("Another picture")).to_be_visible()
    assert CoverPicture.objects.values_list("width", "height").get() == (1200, 1800)
