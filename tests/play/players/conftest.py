from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboard import boards
from leaderboard.models import Run
from puzzles import catalogue
from puzzles.models import StoredPuzzle


def rank(player, code, time_ms, status="ranked"):
    """Give the player a finished run."""
    puzzle = catalogue.store(catalogue.find(code), player)
    finish = {"finished_at": timezone.now(), "time_ms": time_ms, "log": [[0, "R"]], "won": True}
    run = Run.objects.create(player=player, puzzle=puzzle, status=status, **finish)
    if status == "ranked":
        boards.place(run)
    return run


@pytest.fixture
def sealed_run(ada):
    run = rank(ada, "b5x5-hushhush", 4000)
    StoredPuzzle.objects.update(sealed_until=timezone.now() + timedelta(days=1))
    return run
