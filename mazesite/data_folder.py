"""The data folder, and the secret that is generated in it."""

import contextlib
import secrets
import tempfile
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

SECRET_FILE = "secret"


def create(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error


@cache
def stored_secret(folder: Path) -> str:
    create(folder)
    path = folder / SECRET_FILE
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(48))
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def replace_secret(folder: Path, secret: str) -> None:
    create(folder)
    path = folder / SECRET_FILE
    path.unlink(missing_ok=True)
    _write_once(path, secret)


def _write_once(path: Path, text: str) -> None:
    """Of processes that start together, one wins, and none reads a half-written file."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        with contextlib.suppress(FileExistsError):
            path.hardlink_to(draft.name)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used: {error.strerror}. "
        "Set MAZESITE_DATA to a folder that this user may write to."
    )
