"""A child process whose whole family can be ended, and which never outlives its parent."""

import contextlib
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO

import mazesite

# Runs this very copy of the site from any directory, whether it is installed or a checkout.
MAZESITE = [
    sys.executable,
    "-P",
    "-c",
    f"import sys; sys.path.insert(0, {str(Path(mazesite.__file__).parents[1])!r}); "
    "import mazesite.cli; mazesite.cli.main()",
]

# Leads the child's process group, and kills the group when its input closes. The parent holds the
# other end, so that happens even if the parent is itself killed.
_WATCHDOG = ["/bin/sh", "-c", "trap '' INT TERM; read _; kill -KILL 0"]


class Child:
    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str] | None = None,
        output: IO[bytes] | None = None,
        cwd: Path | None = None,
        pass_fds: Sequence[int] = (),
    ) -> None:
        self._watchdog = subprocess.Popen(_WATCHDOG, stdin=subprocess.PIPE, process_group=0)
        self.process = subprocess.Popen(
            command,
            env=env,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=pass_fds,
            process_group=self._watchdog.pid,
        )

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def end(self, patience: float = 0) -> None:
        """Wait that long for the child to exit, then kill whatever is left of its group."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(patience)
        if self._watchdog.returncode is None:
            self._watchdog.communicate()
        self.process.kill()
        self.process.wait()
