from playwright.sync_api import expect

from leaderboard.models import Run
from mazes.engine.walking import moves_along
from tests.mazes.engine.strategies import KIND

KEYS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}
HUMAN_PACE_MS = 60


def walk_to_the_exit(page, maze):
    """Steers by where the mouse is, since a press may repeat on a busy machine."""
    for _ in maze.cells:
        x, y = map(int, page.locator("canvas").get_attribute("data-position").split(","))
        moves = moves_along(maze, maze.route_from(y * maze.width + x))
        if not moves:
            return
        page.keyboard.press(KEYS[moves[0]], delay=HUMAN_PACE_MS)


def test_a_cheese_maze_is_made_on_the_chosen_row_played_and_ranked(open_page, ada):
    page = open_page(ada)
    page.goto("/play/b4x4-example/")
    page.get_by_text("More options").click()
    page.get_by_label("Width").fill("8")
    page.get_by_label("Height").fill("6")
    page.get_by_label("Algorithm").select_option("cheese")
    page.get_by_label("Start row").fill("3")
    page.get_by_role("button", name="New maze", exact=True).click()
    page.wait_for_url("**/play/c8x6r3-*/")
    expect(page.locator("canvas")).to_have_attribute("data-position", "0,3")

    code = page.url.split("/")[-2]
    walk_to_the_exit(page, KIND.generate(code))
    expect(page.get_by_role("row").filter(has_text="ada")).to_be_visible()
    assert Run.objects.get(puzzle__code=code).status == "ranked"
