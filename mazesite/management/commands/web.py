import gc
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from mazesite.serving.network import require_free_port


class Command(BaseCommand):
    help = "Run only the web server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")

    def handle(self, *args: Any, host: str, **options: Any) -> None:
        require_free_port(host, settings.PORT)
        _load_before_forking()
        Granian(
            "mazesite.asgi:application",
            address=host,
            port=settings.PORT,
            interface=Interfaces.ASGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=settings.WEB_PROCESSES,
            # This counts open connections, idle ones too, and a browser keeps six.
            backpressure=900,
            respawn_failed_workers=True,
            respawn_interval=0.1,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        ).serve()


def _load_before_forking() -> None:
    """The processes then start at once, and share the memory that holds the code."""
    import_module("mazesite.asgi")
    import_module(settings.ROOT_URLCONF)
    connections.close_all()
    gc.freeze()
