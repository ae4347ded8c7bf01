"""Driving the maze game in a page."""

from playwright.sync_api import expect

from tests.playing import MAZE, winning_log

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
#: Slower than the least time that the server allows for an input.
HUMAN_PACE_MS = 45


def route(code=MAZE):
    return [move for _, move in winning_log(code)]


def open_maze(page, code=MAZE):
    with page.expect_response("**/api/v1/runs/"):
        page.goto(f"/play/{code}/")
    expect_at(page, 0, 0)
    return page


def walk(page, moves):
    for move in moves:
        page.keyboard.press(KEYS[move])
        page.wait_for_timeout(HUMAN_PACE_MS)


def expect_at(page, x, y):
    expect(page.locator("canvas")).to_have_attribute("data-position", f"{x},{y}")


def expect_after(page, moves):
    expect_at(page, *(sum(STEPS[move][axis] for move in moves) for axis in (0, 1)))


def swipe(page, way, start=None):
    """A real touch, which the browser would turn into a scroll if the page let it."""
    box = page.locator("canvas").bounding_box()
    x, y = start or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    across, down = STEPS[way]
    touch = page.context.new_cdp_session(page)
    for step in range(5):
        point = {"x": x + 25 * step * across, "y": y + 25 * step * down}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    touch.detach()


def colour_at(page, x, y, side=6):
    """The colour drawn in the middle of a cell of a square maze, once any movement is over."""
    return page.evaluate(
        """async ([x, y, side]) => {
          for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
          const canvas = document.querySelector("canvas");
          const pixel = (x, y) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
          let [left, top] = [0, 0];
          while (!pixel(left, canvas.height / 2)[3]) left++;
          while (!pixel(canvas.width / 2, top)[3]) top++;
          const cell = (canvas.width - 2 * left) / side;
          return pixel(left + (x + 0.5) * cell, top + (y + 0.5) * cell).join();
        }""",
        [x, y, side],
    )


def result_of(page):
    return page.locator(".result")
