from dataclasses import dataclass

import pytest

from puzzles import catalogue
from rooms.models import Round
from rooms.rounds import COUNTDOWN
from tests.playing import Playing


@dataclass
class Party:
    """A room, as its host and its racers use it through the API."""

    host: Playing
    id: str
    pin: str
    as_player: object

    def join(self, who):
        """A guest of that nickname, or a player."""
        is_guest = isinstance(who, str)
        racer = self.as_player(None if is_guest else who)
        response = racer.post(
            "rooms/join/", pin=self.pin, **({"nickname": who} if is_guest else {})
        )
        assert response.status_code == 200, response.content
        return racer

    def post(self, action, by=None, **fields):
        return (by or self.host).post(f"rooms/{self.id}/{action}/", **fields)

    def get(self, part="", by=None):
        return (by or self.host).get(f"rooms/{self.id}/{part}")

    def read(self, by=None):
        return self.get(by=by).json()

    def column(self, field):
        return {each["name"]: each[field] for each in self.read()["players"]}

    def race(self, action="start"):
        response = self.post(action)
        assert response.json()["status"] == "countdown", response.content
        self.host.clock.shift(COUNTDOWN)

    @property
    def puzzle(self):
        return catalogue.from_stored(Round.objects.filter(room=self.id).last().puzzle)

    def log(self, gap_ms=200):
        moves = self.puzzle.kind.winning_moves(self.puzzle.content)
        return [[index * gap_ms, move] for index, move in enumerate(moves)]

    def run(self, racer):
        response = self.post("runs", by=racer)
        assert response.status_code == 201, response.content
        return response.json()["id"]

    def move(self, racer, moves, first=0, **fields):
        return racer.post(
            f"runs/{self.run(racer)}/moves/", **{"from": first}, moves=moves, **fields
        )

    def finish(self, racer, after_s=None, gap_ms=200):
        return racer.finish(self.run(racer), self.log(gap_ms), after_s)


@pytest.fixture
def party_of(as_ada, as_player):
    def open_room(**fields):
        size = {} if "kind" in fields else {"kind": "maze", "width": 8, "height": 8}
        response = as_ada.post("rooms/", **size | {"host_plays": False} | fields)
        assert response.status_code == 201, response.content
        return Party(as_ada, response.json()["id"], response.json()["pin"], as_player)

    return open_room


@pytest.fixture
def party(party_of):
    return party_of(rounds=2)
