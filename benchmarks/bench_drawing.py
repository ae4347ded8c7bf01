"""How long the browser takes over one move in the largest maze, against one frame at 60 Hz."""

import shutil
import statistics
from collections.abc import Iterator
from itertools import product
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import Row
from mazes.engine.kind import MazeKind
from tests.system.harness import Site

CODES = {
    "60×60": "b60x60-bench",
    "200×200": "maze2-square200x200b-bench",
    "200×200 hexagons": "maze2-hex200x200b-bench",
    "200 across in rings": "maze2-circle200b-bench",
}
MOVES = 30
FRAME_MS = 1000 / 60
SCREENS: dict[str, dict[str, Any]] = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone at density 3": {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 3},
}

#: Times each key's handler and the frame that follows it. Reading a pixel forces the painting.
TIME_MOVES = """async (route) => {
  const config = JSON.parse(document.querySelector("[data-stage] script").textContent);
  const load = (name) => import(new URL(name, new URL(config.module, location)));
  const [{ readMaze }, { steer, waysOn }] = await Promise.all(["maze.js", "steering.js"].map(load));
  const maze = readMaze(config.view);
  const wayTo = (to, index) => waysOn(maze).find((way) => steer(maze, route[index], way) === to);
  const moves = route.slice(1).map(wayTo);
  const keys = { UL: "Q", U: "W", UR: "E", L: "A", R: "D", DL: "Z", D: "S", DR: "C" };
  const context = document.querySelector("canvas").getContext("2d");
  const inFrame = (work) => new Promise((resolve) => requestAnimationFrame(() => resolve(work())));
  const times = [];
  for (const move of moves) {
    const code = `Key${keys[move]}`;
    const frameBegan = inFrame(() => performance.now());
    const pressed = performance.now();
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    const handled = performance.now() - pressed;
    const painted = inFrame(() => context.getImageData(0, 0, 1, 1) && performance.now());
    times.push(handled + (await painted) - (await frameBegan));
    // The view may still be easing after the dot; its frames must not precede the next timing.
    for (let frame = 0; frame < 14; frame++) await inFrame(() => {});
  }
  return times;
}"""


def measure() -> Iterator[Row]:
    kind = MazeKind()
    with Site() as site, sync_playwright() as playwright:
        site.run("migrate")
        site.web()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for (size, code), (name, screen) in product(CODES.items(), SCREENS.items()):
            page = browser.new_context(**screen).new_page()
            page.goto(f"{site.url}/play/{code}/", wait_until="networkidle")
            page.context.set_offline(True)  # So that no move can be waiting for a request.
            times = page.evaluate(TIME_MOVES, kind.generate(code).route[: MOVES + 1])
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            measured = f"{median:.1f} ms median, {slow:.1f} ms at the 95th percentile"
            yield Row(f"A move at {size}, {name}", measured, "< 16.7 ms", slow < FRAME_MS)
            page.close()
