"""One installation of the site: its data folder, its environment and its processes."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

import requests

from mazesite.serving.processes import MAZESITE
from tests.system.harness.browsing import Visitor
from tests.system.harness.processes import Process
from tests.system.harness.waiting import free_port

_INHERITED = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "LD_LIBRARY_PATH")


class Site:
    """Keyword arguments are environment variables; none of the site's own are inherited."""

    def __init__(self, program: Sequence[str] = MAZESITE, **env: str) -> None:
        self.program = program
        self.folder = Path(tempfile.mkdtemp(prefix="mazesite-site-"))
        self.data = self.folder / "data"
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.env = {**inherited, "MAZESITE_DATA": str(self.data), "PORT": str(free_port()), **env}
        self.url = f"http://127.0.0.1:{self.env['PORT']}"
        self.processes: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes:
            process.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def attempt(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run a management command to its end."""
        command = [*self.program, *arguments]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=600
        )

    def run(self, *arguments: str) -> str:
        """The output of a management command that must succeed."""
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def python(self, code: str) -> str:
        """What Python code prints when it runs with this site's settings."""
        return self.run("shell", "--no-imports", "--command", code)

    def start(self, *arguments: str, is_ready: Callable[[], object] = lambda: True) -> Process:
        """Leave a management command running, such as `worker` or `scheduler`."""
        log = self.folder / f"{arguments[0]}-{len(self.processes)}.log"
        process = Process([*self.program, *arguments], log, self.env, is_ready)
        self.processes.append(process)
        return process

    def serve(self, *options: str) -> Process:
        """Everything, as `mazesite serve`."""
        return self.start("serve", *options, is_ready=self.is_serving)

    def web(self) -> Process:
        """Only the web server, after `run("migrate")`."""
        return self.start("web", is_ready=self.is_serving)

    def health(self) -> dict[str, Any]:
        try:
            return dict(self.guest().get("/healthz").json())
        except requests.RequestException:
            return {}

    def is_serving(self) -> bool:
        return self.health().get("database") == "up"

    def guest(self) -> Visitor:
        return Visitor(self.url)

    def sign_up(self, name: str) -> Visitor:
        return self.guest().sign_up(name)

    @property
    def logs(self) -> str:
        return "".join(f"--- {each.log.name}\n{each.output}" for each in self.processes)
