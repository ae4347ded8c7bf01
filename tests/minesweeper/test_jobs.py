from datetime import timedelta

import pytest
from django.conf import settings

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
    """The messages that have been sent. Every survey is long, and a slice is ten boards."""
    messages = []
    monkeypatch.setattr(jobs, "enqueue", lambda _, *arguments: messages.append(arguments))
    monkeypatch.setattr(jobs, "REQUEST_WORK", 0)
    monkeypatch.setattr(jobs, "SLICE_WORK", survey_of(10).work)
    return messages


def deliver(queue, times=1):
    """Work through the queue, and say how many messages there were."""
    delivered = 0
    while queue:
        message, delivered = queue.pop(0), delivered + 1
        for _ in range(times):
            tasks.advance(*message)
    return delivered


def assert_done(survey):
    findings = jobs.findings_of(survey)
    assert findings.is_complete
    assert findings.points == survey.points(survey.tally())


@pytest.mark.parametrize("times", [1, 2])
def test_a_job_counts_each_board_once_however_often_its_messages_come(queue, times):
    jobs.start(survey_of(35))
    assert deliver(queue, times) == 4
    assert_done(survey_of(35))


def test_a_job_goes_on_from_where_it_was_after_a_lost_message(queue):
    jobs.start(survey_of(35))
    tasks.advance(*queue.pop())
    queue.clear()
    assert jobs.findings_of(survey_of(35)).samples_done == 10
    tasks.resume()
    assert deliver(queue) == 3
    assert_done(survey_of(35))


def test_a_short_job_overtakes_a_long_one_and_they_share_one_chain_of_messages(queue):
    jobs.start(survey_of(100))
    jobs.start(survey_of(15))
    for _ in range(4):
        tasks.advance(*queue.pop(0))
    assert_done(survey_of(15))
    assert len(queue) == 1
    deliver(queue)
    assert_done(survey_of(100))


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
