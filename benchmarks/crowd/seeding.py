"""Makes the players and their challenges. It runs inside the site, and prints what they need."""

import json

from rest_framework.test import APIClient

from accounts.models import Player
from leaderboard.models import Challenge
from puzzles import catalogue


def seed(players: int, races: int, fogs: int) -> None:
    # The first player only sets the challenges.
    setter, *others = (_signed_in(f"player{number}") for number in range(players + 1))
    found = {
        "sessions": [client.session.session_key for client in others],
        "races": [_challenge(setter, "sealed", width=12, height=9) for _ in range(races)],
        "fogs": [_challenge(setter, "fog", width=40, height=40) for _ in range(fogs)],
    }
    print(json.dumps(found))


def _signed_in(name: str) -> APIClient:
    client = APIClient(headers={"Host": "127.0.0.1"})
    client.force_login(Player.objects.create_user(name))
    return client


def _challenge(setter: APIClient, mode: str, **size: int) -> dict[str, object]:
    fields = {"mode": mode, "kind": "maze", **size}
    made = setter.post("/api/v1/challenges/", fields, format="json").json()
    puzzle = catalogue.from_stored(Challenge.objects.get(pk=made["id"]).puzzle)
    return {"id": made["id"], "route": puzzle.kind.winning_moves(puzzle.content)}
