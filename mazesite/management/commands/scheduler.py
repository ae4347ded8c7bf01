from typing import Any

from celery.signals import beat_init
from django.core.management import BaseCommand

from mazesite import health
from mazesite.celery import app


class Command(BaseCommand):
    help = "Run only the scheduler, which hands the periodic jobs to the workers."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        beat_init.connect(_note_heartbeat)
        app.start(["--quiet", "beat"])


def _note_heartbeat(**_: object) -> None:
    health.note_heartbeat("scheduler")
