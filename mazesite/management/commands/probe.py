from http.client import HTTPConnection, HTTPException
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from mazesite import health


class Command(BaseCommand):
    help = "Succeed only if this host's web server, worker or scheduler is healthy."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("role", choices=["web", "worker", "scheduler"])

    def handle(self, *args: Any, **options: Any) -> None:
        role = options["role"]
        if not (_can_serve() if role == "web" else health.is_alive_here(role)):
            raise CommandError(f"No healthy {role} process was found on this host.")


def _can_serve() -> bool:
    connection = HTTPConnection("127.0.0.1", settings.PORT, timeout=10)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
