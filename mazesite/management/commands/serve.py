import os
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connections

from mazesite import health
from mazesite.serving import network
from mazesite.serving.processes import MAZESITE
from mazesite.serving.supervisor import Supervisor


class Command(BaseCommand):
    help = "Set everything up, then run the web server, a worker and the scheduler until stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        where.add_argument("--lan", action="store_true", help="serve phones on this network too")
        parser.add_argument("--port", type=int, default=settings.PORT, help="overrides PORT")

    def handle(self, *args: Any, host: str, lan: bool, port: int, **options: Any) -> None:
        host = "0.0.0.0" if lan else host
        network.require_free_port(host, port)
        url = _site_url(host, port, lan=lan)
        call_command("migrate", interactive=False, verbosity=0)
        self._give_hints(host, url)
        connections.close_all()
        commands = {
            "The web server": [*MAZESITE, "web", "--skip-checks", "--host", host],
            "The worker": [*MAZESITE, "worker", "--skip-checks"],
            "The scheduler": [*MAZESITE, "scheduler"],
        }
        with Supervisor(commands, {**os.environ, "PORT": str(port), "SITE_URL": url}) as site:
            is_announced = False
            while site.tend():
                if not is_announced and (is_announced := network.is_listening(host, port)):
                    self._announce(url, with_qr_code=lan)

    def _give_hints(self, host: str, url: str) -> None:
        if not health.broker_is_up():
            self.stderr.write("Redis does not answer, so print orders will wait. Check REDIS_URL.")
        if network.reachable(host) != host and urlsplit(url).hostname == network.reachable(host):
            self.stderr.write("For other machines to be answered, set SITE_URL or use --lan.")

    def _announce(self, url: str, *, with_qr_code: bool) -> None:
        if with_qr_code and self.stdout.isatty():
            segno.make_qr(url).terminal(compact=True)
        self.stdout.write(f"Mazesite is at {url}/ with its data in {settings.DATA_DIR}")
        self.stdout.write("Press Ctrl-C to stop.")
        self.stdout.flush()


def _site_url(host: str, port: int, *, lan: bool) -> str:
    if os.environ.get("SITE_URL"):
        return settings.SITE_URL
    host = network.lan_address() if lan else network.reachable(host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
