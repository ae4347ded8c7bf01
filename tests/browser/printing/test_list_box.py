import pytest
from playwright.sync_api import expect

from printing.models import PrintOrder

BOX, FILE = "Codes or links", "Or fill the box"
# One accented letter cannot tell Latvian from French.
LATVIAN = "name,code\nMāra,b4x4-a".encode("cp1257")


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "codes.csv").write_bytes(data)
        return tmp_path / "codes.csv"

    return save


@pytest.fixture
def form(open_page, ada):
    def open_form(**options):
        page = open_page(ada, **options)
        page.goto("/print/?code=")
        return page

    return open_form


def ordered_codes(page):
    page.get_by_role("button", name="Place the order").click()
    page.wait_for_url("**/print/orders/*/")
    return PrintOrder.objects.get().codes


def test_a_file_is_corrected_in_the_box_whatever_happens_to_it_on_disk(form, saved):
    page = form()
    page.get_by_label(FILE).set_input_files(saved(b"b4x4-a\nb3x4-a"))
    expect(page.get_by_label(BOX)).to_have_value("b4x4-a\nb3x4-a")
    expect(page.locator("#preview")).to_contain_text("Line 2")

    saved(b"something else, and longer than it was")
    page.get_by_label(BOX).fill("b4x4-a\nb5x4-a")
    expect(page.locator("#preview")).to_contain_text("2 codes")
    assert ordered_codes(page) == ["b4x4-a", "b5x4-a"]


def test_the_same_file_can_be_chosen_again_and_what_it_replaced_put_back(form, saved):
    page = form()
    for text in ("b4x4-a", "b5x5-b"):
        page.get_by_label(FILE).set_input_files(saved(text.encode()))
        expect(page.get_by_label(BOX)).to_have_value(text)
    page.get_by_role("button", name="Put back").click()
    assert ordered_codes(page) == ["b4x4-a"]


def test_a_file_that_is_no_list_leaves_the_box_alone(form, saved):
    page = form()
    page.get_by_label(BOX).fill("b4x4-a")
    page.get_by_label(FILE).set_input_files(saved(b"%PDF-1.7"))
    expect(page.get_by_text("This file is a PDF")).to_be_visible()
    assert ordered_codes(page) == ["b4x4-a"]


def test_a_form_sent_while_its_file_is_on_the_way_waits_for_it(form, saved):
    page, held = form(), []
    page.get_by_label(BOX).fill("b9x9-old")
    page.route("**/list-box/", lambda route: held.append(route))
    with page.expect_request("**/list-box/"):
        page.get_by_label(FILE).set_input_files(saved(b"b4x4-a"))
    page.get_by_role("button", name="Place the order").click()
    held[0].continue_()
    page.wait_for_url("**/print/orders/*/")
    assert PrintOrder.objects.get().codes == ["b4x4-a"]


def test_a_doubtful_encoding_is_chosen_by_its_look_and_corrections_are_kept(form, saved):
    page = form(phone=True)
    page.get_by_label(FILE).set_input_files(saved(LATVIAN))
    expect(page.get_by_text("its letters may be wrong")).to_be_visible()
    page.get_by_label(BOX).fill(page.get_by_label(BOX).input_value() + "\nАда,b5x5-b")
    page.get_by_label("choose the encoding").select_option(label="Baltic: Māra")
    expect(page.get_by_label(BOX)).to_have_value("name,code\nMāra,b4x4-a\nАда,b5x5-b")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_without_javascript_a_file_joins_what_was_pasted_before_anything_is_ordered(form, saved):
    page = form(java_script_enabled=False)
    page.get_by_label(BOX).fill("b5x5-b")
    page.get_by_label(FILE).set_input_files(saved(LATVIAN.partition(b"\n")[2]))
    page.get_by_role("button", name="Place the order").click()
    expect(page.get_by_text("added at the end")).to_be_visible()
    page.get_by_label("choose the encoding").select_option("windows-1257")
    page.get_by_role("button", name="Update the box").click()
    expect(page.get_by_label(BOX)).to_have_value("b5x5-b\nMāra,b4x4-a")
    assert ordered_codes(page) == ["b5x5-b", "b4x4-a"]
