import os
import warnings
from typing import Any

from celery import bootsteps
from celery.exceptions import SecurityWarning
from django.conf import settings
from django.core.management import BaseCommand

from mazesite import health
from mazesite.celery import app


class Heartbeat(bootsteps.StartStopStep):
    """Beats from the worker's own loop, and only while it is connected to the broker."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _beat: Any = None

    def start(self, parent: Any) -> None:
        health.note_heartbeat("worker")
        every = health.HEARTBEAT_SECONDS
        self._beat = parent.timer.call_repeatedly(every, health.note_heartbeat, ["worker"])

    def stop(self, parent: Any) -> None:
        if self._beat is not None:
            self._beat.cancel()


class Command(BaseCommand):
    help = "Run only a Celery worker, which renders print orders and does the periodic jobs."

    def handle(self, *args: Any, **options: Any) -> None:
        if os.geteuid() == 0:
            warnings.filterwarnings("ignore", category=SecurityWarning)
            self.stderr.write("Running as root. On a real host, use an ordinary user.")
        app.steps["consumer"].add(Heartbeat)
        # The web server comes first when they share a processor.
        os.nice(10)
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        app.worker_main(["--quiet", "worker", f"--concurrency={settings.WORKER_PROCESSES}", *alone])
