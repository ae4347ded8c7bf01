import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("unknown", [None, "color-mix", ":has", "(width"])
def test_only_a_browser_that_lacks_something_is_told_that_it_is_too_old(open_page, db, unknown):
    """Chromium stands in for an old browser: the feature is misspelt, so that it is not known."""

    def misspell(route):
        styles = route.fetch().text()
        route.fulfill(body=styles.replace(unknown, f"{unknown}x"), content_type="text/css")

    page = open_page(phone=True)
    if unknown:
        page.route("**/site.css", misspell)
    page.goto("/fair-play/")
    expect(page.get_by_text("This browser is too old")).to_be_visible(visible=bool(unknown))
