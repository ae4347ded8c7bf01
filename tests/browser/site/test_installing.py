import io

from PIL import Image
from playwright.sync_api import expect

from tests.system.harness import Site

KEPT = """async () => {
  const kept = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      kept[request.url] = await (await cache.match(request)).text();
    }
  }
  return kept;
}"""


def test_offline_there_is_a_clear_page_and_nothing_of_a_player_or_an_old_release(browser):
    with browser.new_context() as context:
        # Real processes, since Django's test server sends static files without the site's headers.
        with Site() as site:
            site.run("migrate")
            site.web()
            cookies = site.sign_up("zelda").session.cookies
            context.add_cookies(
                [{"name": c.name, "value": c.value, "url": site.url} for c in cookies]
            )
            page = context.new_page()
            page.goto(f"{site.url}/offline/")  # It has no script, and so installs nothing.
            page.evaluate("async () => (await caches.open('old')).put('/old.js', new Response(''))")
            page.goto(f"{site.url}/explore/")
            page.evaluate("() => { navigator.serviceWorker.ready.then(() => window.ready = true) }")
            page.wait_for_function("() => window.ready")

            assert not page.goto(f"{site.url}/api/v1/featured/").from_service_worker
            assert page.goto(f"{site.url}/my/runs/").from_service_worker
            expect(page.locator("header")).to_contain_text("zelda")
            kept = page.evaluate(KEPT)
            names = {address.rstrip("/").rpartition("/")[2] for address in kept}
            assert names == {"offline", "site.css", "forms.css", "icon.svg"}
            assert not any("zelda" in text for text in kept.values())

        page.reload()

        expect(page.get_by_role("heading")).to_have_text("No connection")
        expect(page.locator(".site-header")).to_have_css("display", "flex")


def test_on_a_phone_the_header_is_one_row_and_the_site_can_be_installed(open_page, make_player):
    page = open_page(make_player("a-very-long-name-too"), phone=True, locale="ru")
    page.goto("/path/")

    assert page.locator(".site-header").bounding_box()["height"] < 50
    for part in (".brand span", "#account-menu", "#site-menu"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator("#site-menu summary").tap()
    page.locator("#site-menu").get_by_role("link", name="Судоку").tap()
    expect(page.locator(".gate .cover")).to_be_visible()

    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    sizes = [
        Image.open(io.BytesIO(page.request.get(i["src"]).body())).size for i in manifest["icons"]
    ]
    assert [f"{w}x{h}" for w, h in sizes] == [icon["sizes"] for icon in manifest["icons"]]
    assert {(192, 192), (512, 512)} <= set(sizes)
