"""Where the site keeps things: in the data folder, unless the environment names a service."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from mazesite.settings.environment import DATA_DIR, REDIS_URL, env
from mazesite.settings.services import quote_credentials

_DATABASE_OPTIONS: dict[str, dict[str, Any]] = {
    "django.db.backends.sqlite3": {
        # A transaction that took its write lock late could fail instead of waiting its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    },
    "django.db.backends.postgresql": {
        "connect_timeout": 5,
        # Planning these short queries takes longer than running them, so they are prepared.
        "server_side_binding": True,
        # A pooler that cannot follow them would run them on a connection that lacks them.
        "prepare_threshold": 5 if env.bool("PREPARED_STATEMENTS", True) else None,
    },
}


def _database() -> dict[str, Any]:
    url = env.str("DATABASE_URL", "")
    embedded: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "mazesite.sqlite3",
    }
    database = _read_database_url(url) if url else embedded
    options = _DATABASE_OPTIONS[database["ENGINE"]] | database.get("OPTIONS", {})
    # Each thread keeps its connection, and replaces it unnoticed after a database restart.
    return database | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _read_database_url(url: str) -> dict[str, Any]:
    if url.startswith(("postgres://", "postgresql://", "sqlite://")):
        # The error's own text may quote the password.
        with suppress(ValueError):
            return dict(env.db_url_config(quote_credentials(url)))
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:secret@host/name.")


def _cache() -> dict[str, Any]:
    local = str(DATA_DIR / "cache.sqlite3")
    if not REDIS_URL:
        return {"BACKEND": "mazesite.caching.local.LocalCache", "LOCATION": local}
    return {
        "BACKEND": "mazesite.caching.fallback.RedisOrLocalCache",
        "LOCATION": REDIS_URL,
        "FALLBACK_LOCATION": local,
        "OPTIONS": {"socket_connect_timeout": 0.5, "socket_timeout": 1},
    }


def _file_store() -> dict[str, Any]:
    if not (bucket := env.str("S3_BUCKET", "")):
        return {"BACKEND": "django.core.files.storage.FileSystemStorage"}
    # Keys and region come from the AWS_ variables, which boto3 reads itself.
    options = {"bucket_name": bucket, "endpoint_url": env.str("S3_ENDPOINT_URL", None)}
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}


DATABASES = {"default": _database()}
CACHES = {"default": _cache()}
MEDIA_ROOT = DATA_DIR / "files"
STORAGES = {
    "default": _file_store(),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
