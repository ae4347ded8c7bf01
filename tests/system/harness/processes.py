import signal
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from mazesite.serving.processes import Child
from tests.system.harness.waiting import wait_for


class Process:
    """A command with a log file, which can be stopped, killed and started again."""

    def __init__(
        self,
        command: Sequence[str],
        log: Path,
        env: Mapping[str, str] | None = None,
        is_ready: Callable[[], object] = lambda: True,
    ) -> None:
        self.command, self.log, self.env, self.is_ready = command, log, env, is_ready
        self.start()

    def start(self) -> None:
        with self.log.open("ab") as output:
            self.child = Child(self.command, self.env, output, cwd=self.log.parent)
        try:
            wait_for(self._has_started, f"{self.log.stem} to start")
        except BaseException:
            self.kill()
            raise

    def stop(self, number: int = signal.SIGTERM) -> int:
        """Ask it to stop, and return its exit status."""
        self.child.process.send_signal(number)
        self.child.end(patience=60)
        return self.child.process.returncode

    def kill(self) -> None:
        """SIGKILL, to it and to everything that it started."""
        self.child.end()

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def _has_started(self) -> object:
        if not self.child.is_running:
            raise ChildProcessError(f"{self.log.stem} exited:\n{self.output}")
        return self.is_ready()
