from playwright.sync_api import expect


def test_the_reference_describes_an_operation_and_tries_it(open_page):
    page = open_page()
    page.goto("/api/docs/")
    operation = page.locator("details", has_text="Make a new puzzle")
    operation.locator("summary").click()
    expect(operation).to_contain_text("integer, from 4, up to 200")
    operation.get_by_label("Body").fill('{"kind": "maze", "width": 7}')
    operation.get_by_role("button", name="Send").click()
    expect(operation.locator("output")).to_contain_text('"width": 7')


def test_an_address_with_a_blank_in_it_is_not_sent(open_page):
    page = open_page()
    page.goto("/api/docs/")
    operation = page.locator("details", has_text="The puzzle for a code")
    operation.locator("summary").click()
    operation.get_by_role("button", name="Send").click()
    expect(operation.locator("output")).to_have_text("Replace {code} in the address first.")
