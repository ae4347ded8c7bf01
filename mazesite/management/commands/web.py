import gc
import resource
import sys
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from mazesite.serving.network import require_free_port

MOST_CONNECTIONS = 8000
#: Files that a process needs besides its clients' connections.
_OTHER_FILES = 124
#: How long a thread that computes can keep the interpreter from the others. Python's own is 5 ms.
_SWITCH_SECONDS = 0.001
#: New objects between searches for garbage. At Python's 700, every request would pay for one.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class Command(BaseCommand):
    help = "Run only the web server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")

    def handle(self, *args: Any, host: str, **options: Any) -> None:
        require_free_port(host, settings.PORT)
        _load_before_forking()
        sys.setswitchinterval(_SWITCH_SECONDS)
        Granian(
            "mazesite.asgi:application",
            address=host,
            port=settings.PORT,
            interface=Interfaces.ASGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=settings.WEB_PROCESSES,
            # This counts open connections, idle ones too, and a browser keeps six.
            backpressure=_allow_many_connections(),
            respawn_failed_workers=True,
            respawn_interval=0.1,
            # Requests get this long to end, and streams and stalled uploads never would.
            workers_kill_timeout=3,
            log_level=LogLevels.error,
        ).serve()


def _load_before_forking() -> None:
    """The processes then start at once, and share the memory that holds the code."""
    import_module("mazesite.asgi")
    import_module(settings.ROOT_URLCONF)
    connections.close_all()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _allow_many_connections() -> int:
    """Raise the limit on open files as far as is allowed, and say how many clients fit in it."""
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + _OTHER_FILES
    if ceiling != resource.RLIM_INFINITY:
        wanted = min(wanted, ceiling)
    if limit != resource.RLIM_INFINITY and limit < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
    return wanted - _OTHER_FILES
