"""Static files are served from where they are installed, so there is nothing to collect."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from mazesite.settings.environment import ASSETS_DIR

_PACKAGES_WITH_FILES = ["django", "django-htmx", "djangorestframework"]


def static_edition(folder: Path) -> str:
    """A name that changes whenever any static file does."""
    digest = hashlib.sha256(" ".join(map(version, _PACKAGES_WITH_FILES)).encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


STATICFILES_DIRS = [ASSETS_DIR / "static"]
# The edition is in the folder's name, not the file's, so modules' relative imports inherit it.
STATIC_URL = f"/static/{static_edition(STATICFILES_DIRS[0])}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
