from playwright.sync_api import expect

from tests.system.harness import Site

BUDGET = 100_000


def test_the_play_page_transfers_under_100_kb_in_its_heaviest_language(browser):
    with Site() as site, browser.new_context(locale="ru") as context:
        site.run("migrate")
        site.web()
        page, finished = context.new_page(), []
        page.on("requestfinished", lambda request: finished.append(request))
        with page.expect_response("**/api/v1/runs/"):
            page.goto(f"{site.url}/play/b60x60-weight/")
        page.wait_for_load_state("networkidle")
        expect(page.locator("canvas").first).to_be_visible()
        sizes = [request.sizes() for request in finished]
        assert all(request.response().ok for request in finished)
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert BUDGET / 4 < total < BUDGET
