"""Steering and tracing on every grid. The server's rules judge whatever the page does."""

import random
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from leaderboard.models import Run
from mazes.engine.kind import MazeKind
from puzzles.engine.replay import Game, replay
from tests.browser.maze_page import result_of
from tests.browser.races.racing import challenge_between

KIND = MazeKind()
SORTS = [
    {},
    {"algorithm": "cheese"},
    {"bridges": True},
    {"shape": "cat"},
    *({"grid": grid} for grid in ("hex", "triangle", "circle")),
]
KEYS = {"UL": "q", "U": "w", "UR": "e", "L": "a", "R": "d", "DL": "z", "D": "s", "DR": "c"}

MODULES = """const { bearing, readMaze, stepTo } = await import("/static/mazes/game/maze.js");
const { steer, waysOn } = await import("/static/mazes/game/steering.js");
const { Trace } = await import("/static/mazes/game/tracing.js");"""

#: The passages that no key or button of the grid's pad takes, or that a swipe along them misses.
UNREACHED = """const maze = readMaze(data);
return maze.links.flatMap((links, cell) => {
  const pressed = waysOn(maze).map((way) => steer(maze, cell, way));
  const swiped = (to) =>
    [-0.1, 0.1].every((slip) => steer(maze, cell, bearing(maze, cell, to) + slip) === to);
  return links.filter((to) => !pressed.includes(to) || !swiped(to)).map((to) => [cell, to]);
});"""

TRACED = """const maze = readMaze(data.view);
const [trace, moves] = [new Trace(maze.centres[maze.entrance]), []];
let at = maze.entrance;
for (const point of data.line) {
  trace.extend(point, 0);
  for (const { cell } of trace.take(maze, at)) {
    moves.push(`${stepTo(maze, at, cell)}~`);
    at = cell;
  }
}
return moves;"""

WAYS_ALONG = """const maze = readMaze(data.view);
const wayTo = (to, index) => waysOn(maze).find((way) => steer(maze, data.route[index], way) === to);
return data.route.slice(1).map(wayTo);"""


def evaluate(page, script, data):
    return page.evaluate(f"async (data) => {{ {MODULES} {script} }}", data)


def code_of(seed="a", **options):
    return KIND.make_code(KIND.read_options(options), seed)


def view_of(maze):
    return Game.begin(KIND, maze).view


def centres_of(maze):
    view = view_of(maze)
    if "graph" in view:
        return view["graph"]["cells"]
    return [[x + 0.5, y + 0.5] for y in range(maze.height) for x in range(maze.width)]


@pytest.fixture
def blank(open_page):
    page = open_page()
    page.goto("/fair-play/")
    return page


def test_every_passage_of_every_grid_can_be_taken_by_key_pad_and_swipe(blank):
    dice = random.Random(16)
    for sort in SORTS:
        for loops in (0, 0) if "algorithm" in sort else (0, 50, 100):
            size = {"width": dice.randint(12, 30), "height": dice.randint(12, 30)}
            algorithm = dice.choice(["prim", "kruskal", "wilson"])
            code = code_of(**{"algorithm": algorithm, **size, **sort}, loops=loops)
            assert evaluate(blank, UNREACHED, view_of(KIND.generate(code))) == [], code


def traced(page, maze, line):
    moves = evaluate(page, TRACED, {"view": view_of(maze), "line": line})
    return replay(KIND, maze, [(0, move) for move in moves])


def test_a_trace_forgives_wobbles_and_cut_corners_and_rubs_out(blank):
    dice = random.Random(16)
    for sort in SORTS:
        maze = KIND.generate(code_of(**sort, width=16, height=16))
        route = [centres_of(maze)[cell] for cell in maze.route]
        wobbly = [[place + dice.uniform(-0.3, 0.3) for place in point] for point in route]
        cutting = [[(a + b) / 2 for a, b in zip(*pair, strict=True)] for pair in pairwise(route)]
        diagonals = [] if {"grid", "bridges"} & set(sort) else [route[::2]]
        for line in wobbly, cutting, *diagonals:
            assert traced(blank, maze, [*line, route[-1]]).outcome == "won", sort
        there_and_back = traced(blank, maze, route[:9] + route[7::-1]).state
        assert (there_and_back.position, there_and_back.steps) == (maze.entrance, 16)


def test_a_scribble_makes_only_legal_moves_and_a_wall_stops_the_dot(blank):
    dice = random.Random(16)
    for sort in SORTS:
        maze = KIND.generate(code_of(**sort, width=16, height=16))
        centres = centres_of(maze)
        beeline = [centres[maze.exit]]
        assert traced(blank, maze, beeline).outcome == "playing"
        assert traced(blank, maze, dice.choices(centres, k=200)).inputs > 0


def on_screen(page, maze):
    """Where each cell of the route is, found from where the floor is painted."""
    page.wait_for_selector("canvas[data-position]")
    left, top, width = page.evaluate("""async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let [left, top] = [Infinity, Infinity];
      for (let at = 0; at < data.length / 4; at++) {
        if (!data[4 * at + 3]) continue;
        [left, top] = [Math.min(left, at % canvas.width), Math.min(top, at / canvas.width)];
      }
      const scale = box.width / canvas.width;
      return [box.left + left * scale, box.top + top * scale, box.width - 2 * left * scale];
    }""")
    view, centres = view_of(maze), centres_of(maze)
    cell = width / (view["size"][0] if "size" in view else view["width"])
    return [(left + centres[n][0] * cell, top + centres[n][1] * cell) for n in maze.route]


def drag_mouse(page, points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def drag_finger(page, points):
    touch = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize(
    ("options", "drag"), [({}, drag_finger), ({"grid": "circle"}, drag_mouse)], ids=["old", "new"]
)
def test_a_quick_trace_that_is_put_down_and_picked_up_ranks(open_page, ada, options, drag):
    code = code_of(**options, width=8, height=8, algorithm="kruskal")
    page, maze = open_page(ada, phone=drag is drag_finger), KIND.generate(code)
    with page.expect_response("**/api/v1/runs/"):
        page.goto(f"/play/{code}/")
    points = on_screen(page, maze)

    drag(page, points[:4])
    drag(page, points[3:])

    expect(result_of(page)).to_contain_text("Personal best")
    run = Run.objects.get()
    assert run.status == "ranked"
    assert [move for _, move in run.log] == [f"{move}~" for move in KIND.winning_moves(maze)]


def test_the_pad_suits_the_grid_and_fits_the_window(open_page):
    page = open_page(phone=True)
    for grid, count in ("square", 4), ("triangle", 4), ("hex", 6), ("circle", 8):
        page.goto(f"/play/{code_of(grid=grid)}/")
        buttons = page.get_by_role("group", name="Take a step").get_by_role("button")
        expect(buttons).to_have_count(count)
        expect(page.locator(".stage")).to_be_in_viewport(ratio=0.99)
        boxes = [button.bounding_box() for button in buttons.all()]
        assert len({(box["x"], box["y"]) for box in boxes}) == count
        assert min(min(box["width"], box["height"]) for box in boxes) >= 40


def test_a_honeycomb_is_played_by_pad_and_keys_and_its_ways_are_heard(open_page):
    code = code_of(grid="hex", width=5, height=5, algorithm="kruskal")
    page, maze = open_page(phone=True), KIND.generate(code)
    page.goto(f"/play/{code}/")
    pad = page.get_by_role("group", name="Take a step")
    page.wait_for_selector("canvas[data-position]")
    first, *ways = evaluate(page, WAYS_ALONG, {"view": view_of(maze), "route": maze.route})

    pad.locator(f"[data-way={first}]").tap()
    onward = pad.locator(f"[data-way={ways[0]}]").get_attribute("aria-label")
    expect(page.locator("[data-announcer]")).to_contain_text(onward)
    for way in ways:
        page.keyboard.press(KEYS[way])

    expect(result_of(page)).to_contain_text(f"Moves {len(maze.route) - 1}")


def test_a_trace_in_fog_waits_for_the_light(open_page, ada, ben):
    options = {"grid": "hex", "algorithm": "kruskal", "width": 12, "height": 12}
    challenge = challenge_between(ada, ben, "fog", **options)
    page, maze = open_page(ada), KIND.generate(challenge.puzzle.code)
    page.goto(challenge.get_absolute_url())
    page.get_by_role("button", name="Start", exact=True).click()
    points, held = on_screen(page, maze), []
    page.route("**/moves/", lambda request: held.append(request), times=1)

    drag_mouse(page, points)
    expect(page.locator("canvas")).to_have_attribute("aria-busy", "true")
    held[0].continue_()

    expect(result_of(page)).to_contain_text("Replay-checked and ranked")
