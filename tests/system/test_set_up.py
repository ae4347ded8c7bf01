"""The script that installs system packages, against stand-ins for the system's own programs."""

import shutil
import subprocess

import pytest
from django.conf import settings

SCRIPT = settings.ASSETS_DIR / "scripts/system-packages"


@pytest.fixture
def run_as(tmp_path):
    """Runs it on a machine that has apt-get and `programs`, and returns what apt-get was asked."""

    def run(user_id, *programs):
        asked = tmp_path / "asked"
        asked.touch()
        stand_ins = {"id": f"echo {user_id}", "apt-get": f'echo "$@" >> {asked}'}
        for name, body in (stand_ins | dict.fromkeys(programs, "")).items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        for name in ["cat", "echo", "env", "xargs"]:
            (tmp_path / name).symlink_to(shutil.which(name))
        env = {"PATH": str(tmp_path)}
        done = subprocess.run([SCRIPT, "peers"], env=env, capture_output=True, text=True)
        return done, asked.read_text()

    return run


def test_root_installs_only_what_is_missing(run_as):
    done, asked = run_as(0, "wrk")
    assert done.returncode == 0
    assert asked.endswith("--no-install-recommends qqwing\n")


def test_anyone_else_is_given_the_exact_command(run_as):
    done, asked = run_as(1000)
    assert (done.returncode, asked) == (1, "")
    assert "Run: sudo apt-get install qqwing wrk" in done.stderr


def test_nothing_is_run_when_nothing_is_missing(run_as):
    done, asked = run_as(0, "qqwing", "wrk")
    assert (done.returncode, done.stdout, asked) == (0, "", "")
