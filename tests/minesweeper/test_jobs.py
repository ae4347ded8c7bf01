from datetime import timedelta

import pytest
from django.conf import settings

from background import leases, turns
from mazesite.celery import app
from minesweeper import jobs, tasks
from minesweeper.engine.survey_options import read_survey
from minesweeper.engine.surveys import Chart
from minesweeper.models import SurveyJob
from puzzles.engine.errors import LimitError
from tests.system.harness import Site
from tests.system.harness.waiting import wait_for


def survey_of(samples):
    return read_survey(Chart.HISTOGRAM, {"samples": samples})


@pytest.fixture
def queue(db, monkeypatch):
    """The messages that have been sent. Every survey is long, and a turn is ten boards."""
    messages = []
    for sender in (jobs, turns):
        monkeypatch.setattr(sender, "enqueue", messages.append)
    monkeypatch.setattr(turns, "TURN_SECONDS", 0)
    monkeypatch.setattr(jobs, "REQUEST_WORK", 0)
    monkeypatch.setattr(jobs, "SLICE_WORK", survey_of(10).work)
    return messages


def deliver(queue, times=1):
    while queue:
        task = app.tasks[queue.pop(0)]
        for _ in range(times):
            task()


def done_of(samples):
    return jobs.findings_of(survey_of(samples)).samples_done


def assert_done(survey):
    findings = jobs.findings_of(survey)
    assert findings.is_complete
    assert findings.points == survey.points(survey.tally())


@pytest.mark.parametrize("times", [1, 2])
def test_a_job_counts_each_board_once_however_often_its_messages_come(queue, times):
    jobs.start(survey_of(35))
    deliver(queue, times)
    assert_done(survey_of(35))


def test_a_job_goes_on_from_where_it_was_after_a_lost_message(queue):
    jobs.start(survey_of(35))
    tasks.resume()
    queue.clear()
    assert done_of(35) == 10
    tasks.resume()
    deliver(queue)
    assert_done(survey_of(35))


def test_a_short_job_overtakes_a_long_one(queue):
    jobs.start(survey_of(100))
    tasks.resume()
    jobs.start(survey_of(15))
    tasks.resume()
    tasks.resume()
    assert (done_of(100), done_of(15)) == (10, 15)
    deliver(queue)
    assert_done(survey_of(100))


def test_the_lab_takes_one_worker_and_outlives_it(queue, clock):
    jobs.start(survey_of(20))
    jobs.start(survey_of(30))
    stale = leases.claim(SurveyJob.objects.all())
    deliver(queue)
    assert (done_of(20), done_of(30)) == (0, 0)
    clock.shift(settings.PRINT_LEASE_SECONDS)
    tasks.resume()
    tasks.advance(stale.key, stale.samples_done)
    deliver(queue)
    assert_done(survey_of(20))
    assert_done(survey_of(30))


def test_a_job_on_which_workers_keep_dying_does_not_hold_up_the_rest(queue, clock):
    jobs.start(survey_of(20))
    for _ in range(jobs.MOST_ATTEMPTS):
        clock.shift(settings.PRINT_LEASE_SECONDS)
        assert leases.claim(SurveyJob.objects.all())
    clock.shift(settings.PRINT_LEASE_SECONDS)
    jobs.start(survey_of(90))
    deliver(queue)
    assert jobs.findings_of(survey_of(20)) is None
    assert_done(survey_of(90))


def test_a_full_lab_refuses_more(queue, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_WAITING", 1)
    jobs.start(survey_of(20))
    with pytest.raises(LimitError, match="busy"):
        jobs.start(survey_of(30))


def test_only_old_jobs_are_forgotten(queue):
    jobs.start(survey_of(20))
    SurveyJob.objects.update(created_at=SurveyJob.objects.get().created_at - timedelta(days=8))
    jobs.start(survey_of(30))
    tasks.forget_old()
    assert jobs.findings_of(survey_of(20)) is None
    assert jobs.findings_of(survey_of(30)) is not None


def test_both_periodic_jobs_are_on_the_schedule():
    scheduled = {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    assert {tasks.resume.name, tasks.forget_old.name} <= scheduled


def test_a_real_worker_finishes_a_long_chart():
    with Site() as site:
        site.serve()
        guest, fields = site.guest(), {"rows": 16, "columns": 30}
        address = guest.request("POST", "/minesweeper/lab/highest/", data=fields).headers[
            "Location"
        ]
        wait_for(lambda: "Download CSV" in guest.get(address).text, "the chart")
        assert len(guest.get(address.replace("/?", ".csv?")).text.splitlines()) == 482
