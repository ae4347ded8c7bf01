from datetime import timedelta

import pytest
from django.db.models import F

from leaderboard.models import Run
from tests.mazes.engine.strategies import KIND


@pytest.fixture
def finish():
    """Wins a maze through the API at an honest pace, after any `detour`, and gives the result."""

    def play(client, code, detour=()):
        moves = [*detour, *KIND.winning_moves(KIND.generate(code))]
        run = client.post("/api/v1/runs/", {"code": code}).json()["id"]
        Run.objects.filter(pk=run).update(opened_at=F("opened_at") - timedelta(minutes=1))
        log = [[200 * number, move] for number, move in enumerate(moves)]
        return client.post(f"/api/v1/runs/{run}/finish/", {"moves": log}).json()

    return play
