from collections import deque
from typing import Any

_STEPS = {"U": (0, -1, 1), "R": (1, 0, 2), "D": (0, 1, 4), "L": (-1, 0, 8)}


def way_through(view: dict[str, Any]) -> list[str]:
    """The moves that solve a square maze, from what its player is sent."""
    ways: dict[tuple[int, ...], list[str]] = {tuple(view["entrance"]): []}
    queue = deque(ways)
    while queue:
        x, y = cell = queue.popleft()
        for move, (across, down, bit) in _STEPS.items():
            beyond = (x + across, y + down)
            if int(view["passages"][y][x], 16) & bit and beyond not in ways:
                ways[beyond] = [*ways[cell], move]
                queue.append(beyond)
    return ways[tuple(view["exit"])]
