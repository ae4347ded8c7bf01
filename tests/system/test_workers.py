"""Real workers with tasks that hang, on both brokers."""

import pytest

from tests.accounts.conftest import paths_in
from tests.system import journeys
from tests.system.harness import wait_for
from tests.system.harness.browsing import PASSWORD
from tests.system.harness.mail_server import MailServer

ADDRESS = "ada@home.example"

# Settings that give the worker more tasks. The second cannot be interrupted, like C code.
WITH_HANGING_TASKS = """
import os, signal, time
from celery import shared_task
from mazesite.settings import *

@shared_task(name="hang")
def hang():
    time.sleep(300)

@shared_task(name="hang deafly")
def hang_deafly():
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1, signal.SIGTERM})
    time.sleep(300)

@shared_task(name="wait")
def wait():
    while not os.path.exists("gate"):
        time.sleep(0.1)
"""
SEND_FOUR_THAT_WAIT = """
from mazesite.celery import app
for _ in range(4):
    app.send_task("wait")
"""
SEND = """
from mazesite.celery import app
for name in ["hang", "hang deafly", "hang", "hang deafly", "mazesite.tasks.clean_up"]:
    app.send_task(name)
"""


@pytest.mark.parametrize("broker", ["folder", pytest.param("Redis", marks=pytest.mark.services)])
def test_hung_tasks_do_not_stop_a_worker(make_site, request, tmp_path, broker):
    (tmp_path / "hanging.py").write_text(WITH_HANGING_TASKS)
    site = make_site(
        REDIS_URL=request.getfixturevalue("redis").url if broker == "Redis" else "",
        DJANGO_SETTINGS_MODULE="hanging",
        PYTHONPATH=str(tmp_path),
        TASK_SECONDS="2",
        LOG_LEVEL="INFO",
    )
    site.run("migrate")
    site.python(SEND)
    worker = site.start("worker")

    def has_cleaned_up():
        return any("clean_up" in line and "succeeded" in line for line in worker.output.split("\n"))

    wait_for(has_cleaned_up, "the task behind the hung ones")
    assert "Soft time limit" in worker.output
    assert "Hard time limit" in worker.output


@pytest.mark.services
def test_a_worker_that_was_full_when_redis_stopped_takes_work_again(make_site, redis, tmp_path):
    (tmp_path / "hanging.py").write_text(WITH_HANGING_TASKS)
    site = make_site(
        REDIS_URL=redis.url,
        DJANGO_SETTINGS_MODULE="hanging",
        PYTHONPATH=str(tmp_path),
        LOG_LEVEL="INFO",
    )
    worker = site.start("worker")
    site.python(SEND_FOUR_THAT_WAIT)
    wait_for(lambda: worker.output.count("] received") == 4, "two to run and two to be held")
    redis.kill()
    (site.folder / "gate").touch()
    wait_for(lambda: worker.output.count("] succeeded") >= 2, "those that were running")
    redis.start()
    site.python(SEND_FOUR_THAT_WAIT)
    wait_for(lambda: worker.output.count("] received") >= 8, "the worker to take the next")


def test_info_logs_each_job_and_nothing_of_its_typesetting(make_site):
    site = make_site(LOG_LEVEL="info")
    site.serve()
    ada = site.sign_up("ada")
    journeys.download(ada, journeys.place_order(ada))
    wait_for(lambda: "Task printing.tasks.work" in site.logs, "the job's line")
    assert "fontTools" not in site.logs
    assert "weasyprint" not in site.logs


def test_a_reset_link_outlives_a_hung_mail_server_and_a_crash_of_the_whole_site(make_site):
    with MailServer() as mail:
        mail.replies["DATA"] = MailServer.HANG
        site = make_site(EMAIL_URL=f"smtp://127.0.0.1:{mail.port}", PRINT_LEASE_SECONDS="4")
        server = site.serve()
        ada = site.sign_up("ada")
        ada.request("POST", "/accounts/", data={"email": ADDRESS, "password": PASSWORD})
        site.guest().request("POST", "/accounts/password/reset/", data={"email": ADDRESS})
        wait_for(lambda: mail.tries, "the first try")
        journeys.play_rank_and_print(ada, "ada")
        server.kill()
        mail.replies.clear()
        server.start()
        [message] = wait_for(lambda: mail.messages, "the mail")
        [link] = paths_in(message.get_content())
        assert "New password" in site.guest().get(link, allow_redirects=True).text
