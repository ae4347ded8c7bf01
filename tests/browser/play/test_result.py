import pytest
from playwright.sync_api import expect

from tests.browser.maze_page import open_maze, result_of, route, walk
from tests.playing import MAZE


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])
def test_the_result_leaves_the_route_in_view_and_can_be_shared(open_page, ada, phone):
    page = open_page(ada, phone=phone)
    page.add_init_script(
        """navigator.canShare = ({files}) => files.length > 0;
        navigator.share = async ({text, files}) => { window.sent = [text, files?.[0].type]; };"""
    )
    walk(open_maze(page), route())

    expect(result_of(page).locator(".primary")).to_be_in_viewport(ratio=1)
    expect(page.locator("canvas")).to_be_in_viewport(ratio=0.99)
    maze, card = page.locator("canvas").bounding_box(), result_of(page).bounding_box()
    assert card["y"] >= maze["y"] + maze["height"] or card["x"] >= maze["x"] + maze["width"]

    page.get_by_text("Share my time").click()
    page.wait_for_function(
        "() => document.querySelector('[data-send]').click() || window.sent?.[1]"
    )
    text, picture = page.evaluate("sent")
    assert (text.endswith(f"/play/{MAZE}/"), picture) == (True, "image/png")
