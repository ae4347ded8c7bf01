from typing import Any

from django.core.management import BaseCommand

from mazesite.celery import app


class Command(BaseCommand):
    help = "Run only the scheduler, which hands the periodic jobs to the workers."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        app.start(["--quiet", "beat"])
