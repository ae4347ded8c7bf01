from playwright.sync_api import expect

from tests.system.harness import Site

BUDGET = 100_000


def weight_of(browser, address):
    """All that a first visit transfers, in the language whose words are longest."""
    with browser.new_context(locale="ru") as context:
        page, finished = context.new_page(), []
        page.on("requestfinished", lambda request: finished.append(request))
        with page.expect_response("**/api/v1/runs/"):
            page.goto(address)
        page.wait_for_load_state("networkidle")
        expect(page.locator("canvas").first).to_be_visible()
        sizes = [request.sizes() for request in finished]
        assert all(request.response().ok for request in finished)
    return sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)


def test_the_home_and_play_pages_transfer_under_100_kb_in_their_heaviest_language(browser):
    with Site() as site:
        site.run("migrate")
        site.web()
        totals = [weight_of(browser, site.url + path) for path in ("/", "/play/b60x60-weight/")]
    assert BUDGET / 4 < min(totals) <= max(totals) < BUDGET, totals
