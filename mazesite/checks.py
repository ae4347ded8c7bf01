"""Start-up checks of the host's set-up, each with a hint that says what to do."""

import os
import sqlite3
import ssl
from ctypes.util import find_library
from importlib.util import find_spec
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

_LEAST_SECRET_LENGTH = 32
_LEAST_SQLITE = (3, 35)


def data_folder_is_writable(**_: object) -> list[checks.CheckMessage]:
    nearest = next(filter(os.path.exists, [settings.DATA_DIR, *settings.DATA_DIR.parents]))
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return []
    problem = f"The data folder {settings.DATA_DIR} cannot be written to."
    hint = "Set MAZESITE_DATA to a folder that this user owns."
    return [checks.Error(problem, hint, id="mazesite.E001")]


def secret_is_long(**_: object) -> list[checks.CheckMessage]:
    if settings.SECRET_IS_STORED or len(settings.SECRET_KEY) >= _LEAST_SECRET_LENGTH:
        return []
    hint = "Make one with `openssl rand -hex 32`, or unset it to have one generated."
    return [checks.Error("SECRET_KEY is short enough to guess.", hint, id="mazesite.E002")]


def debug_is_private(**_: object) -> list[checks.CheckMessage]:
    if not settings.DEBUG or urlsplit(settings.SITE_URL).hostname in settings.LOCAL_HOSTS:
        return []
    problem = f"Debug pages would show the site's settings to anyone at {settings.SITE_URL}."
    return [checks.Error(problem, "Unset MAZESITE_DEBUG.", id="mazesite.E003")]


def s3_client_is_installed(**_: object) -> list[checks.CheckMessage]:
    if "s3" not in settings.STORAGES["default"]["BACKEND"] or find_spec("storages"):
        return []
    problem = "S3_BUCKET is set, but the S3 client is not installed."
    hint = "Install Mazesite with its extra: `pip install '.[s3]'` in a checkout."
    return [checks.Error(problem, hint, id="mazesite.E004")]


def sqlite_is_recent(**_: object) -> list[checks.CheckMessage]:
    if sqlite3.sqlite_version_info >= _LEAST_SQLITE:
        return []
    problem = f"This Python has SQLite {sqlite3.sqlite_version}, which is too old."
    return [checks.Error(problem, "Use a Python with SQLite 3.35 or later.", id="mazesite.E005")]


def pango_is_installed(**_: object) -> list[checks.CheckMessage]:
    if find_library("pangoft2-1.0"):
        return []
    problem = "Pango was not found. People can play, but PDFs cannot be made."
    hint = (
        "Debian and Ubuntu: `sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 "
        "libharfbuzz-subset0 fonts-noto-core`. macOS: `brew install pango`, and on Apple Silicon "
        "also `export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib`."
    )
    return [checks.Warning(problem, hint, id="mazesite.W001")]


def redis_is_verified(**_: object) -> list[checks.CheckMessage]:
    if not settings.REDIS or settings.REDIS.tls_options.get("ssl_cert_reqs") != ssl.CERT_NONE:
        return []
    problem = "Redis's certificate is not checked, so another server could pass for it."
    hint = "In REDIS_URL, replace ssl_cert_reqs=none with ssl_ca_certs=/path/to/its/authority.pem."
    return [checks.Warning(problem, hint, id="mazesite.W002")]


ALL = [
    data_folder_is_writable,
    secret_is_long,
    debug_is_private,
    s3_client_is_installed,
    sqlite_is_recent,
    pango_is_installed,
    redis_is_verified,
]
