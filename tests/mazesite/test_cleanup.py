from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import Guest
from leaderboard.models import Run
from mazesite import tasks
from mazesite.celery import app
from mazesite.cleanup import GUEST_RETENTION
from puzzles.models import Reveal
from tests.system.journeys import CODE, quick_log


@pytest.fixture
def history(client_for, ada):
    """Ada and a guest have each finished a run, left one open and seen a solution."""
    for client in (client_for(ada), client_for()):
        run = client.post("/api/v1/runs/", {"code": CODE}).json()["id"]
        client.post(f"/api/v1/runs/{run}/finish/", {"moves": quick_log(CODE)})
        client.post("/api/v1/runs/", {"code": "k4x4-left"})
        client.post("/api/v1/puzzles/p4x4-seen/solution/")


def test_nothing_recent_is_removed(history):
    tasks.clean_up()
    counts = [model.objects.count() for model in (Run, Reveal, Guest, Session)]
    assert counts == [4, 2, 1, 2]


def test_old_guests_and_abandoned_runs_go_but_a_players_results_and_reveals_stay(
    history, ada, time_machine, capsys
):
    time_machine.move_to(Guest.objects.get().last_active + GUEST_RETENTION + timedelta(days=1))
    call_command("cleanup")
    assert list(Run.objects.values_list("player", "status")) == [(ada.pk, "ranked")]
    assert Reveal.objects.get().player == ada
    assert not Guest.objects.exists()
    assert not Session.objects.exists()
    assert "Removed old guests: 1" in capsys.readouterr().out


def test_no_session_outlasts_its_guest(settings):
    assert timedelta(seconds=settings.SESSION_COOKIE_AGE) < GUEST_RETENTION


def test_every_periodic_job_names_a_task(settings):
    app.loader.import_default_modules()
    jobs = {job["task"] for job in settings.CELERY_BEAT_SCHEDULE.values()}
    assert tasks.clean_up.name in jobs
    assert jobs <= set(app.tasks)
