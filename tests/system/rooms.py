"""Rooms on a real site: reading their streams, and racing in them."""

import json

from tests.system.harness.solving import way_through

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
            elif (
                name == wanted and line.startswith("data: ") and holds(data := json.loads(line[6:]))
            ):
                return data
        raise AssertionError(f"The stream ended before its {wanted} event.")


def log_for(run):
    return [[45 * index, move] for index, move in enumerate(way_through(run["puzzle"]))]
