import os
import socket
import warnings
from typing import Any

from celery.exceptions import SecurityWarning
from celery.signals import worker_ready
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from mazesite import health
from mazesite.celery import app


class Command(BaseCommand):
    help = "Run only a Celery worker, which renders print orders and does the periodic jobs."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--probe", action="store_true", help="only check that a worker is alive on this host"
        )

    def handle(self, *args: Any, probe: bool, **options: Any) -> None:
        if probe:
            _require_local_worker()
            return
        if os.geteuid() == 0:
            warnings.filterwarnings("ignore", category=SecurityWarning)
            self.stderr.write("Running as root. On a real host, use an ordinary user.")
        worker_ready.connect(_start_heartbeat)
        # The web server comes first when they share a processor.
        os.nice(5)
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        app.worker_main(["--quiet", "worker", f"--concurrency={settings.WORKER_PROCESSES}", *alone])


def _start_heartbeat(sender: Any, **_: object) -> None:
    health.note_heartbeat()
    sender.timer.call_repeatedly(health.HEARTBEAT_SECONDS, health.note_heartbeat)


def _require_local_worker() -> None:
    if not any(name.endswith(f"@{socket.gethostname()}") for name in health.live_workers()):
        raise CommandError("No worker on this host has been heard from lately.")
