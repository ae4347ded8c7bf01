"""Rooms on a real site: reading their streams, and finding the way through their mazes."""

import json
from collections import deque

STEPS = {"U": (0, -1, 1), "R": (1, 0, 2), "D": (0, 1, 4), "L": (-1, 0, 8)}
SMALL_MAZE = {"kind": "maze", "width": 6, "height": 6, "host_plays": False}


class Events:
    def __init__(self, visitor, path):
        headers = {"Accept": "text/event-stream"}
        self.response = visitor.get(path, stream=True, timeout=20, headers=headers)
        assert self.response.status_code == 200, self.response.text
        self._lines = self.response.iter_lines(chunk_size=None, decode_unicode=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()

    def until(self, wanted, holds=lambda data: True):
        """The data of the next such event. It gives up after some pings."""
        name, pings = None, 0
        for line in self._lines:
            if line.startswith("event: "):
                name = line.removeprefix("event: ")
                pings += name == "ping"
                assert pings < 6, f"No {wanted} event came."
            elif name == wanted and line.startswith("data: ") and holds(data := json.loads(line[6:])):
                return data
        raise AssertionError(f"The stream ended before its {wanted} event.")


def way_through(view):
    """The moves that solve a square maze, from what its player is sent."""
    ways, queue = {tuple(view["entrance"]): []}, deque([tuple(view["entrance"])])
    while queue:
        x, y = cell = queue.popleft()
        for move, (across, down, bit) in STEPS.items():
            beyond = (x + across, y + down)
            if int(view["passages"][y][x], 16) & bit and beyond not in ways:
                ways[beyond] = [*ways[cell], move]
                queue.append(beyond)
    return ways[tuple(view["exit"])]


def log_for(run):
    return [[45 * index, move] for index, move in enumerate(way_through(run["puzzle"]))]
