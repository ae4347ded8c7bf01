"""Where the site keeps things: in the data folder, unless the environment names a service."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from mazesite.settings.environment import DATA_DIR, REDIS_URL, env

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
        "prepare_threshold": 5,
    },
}


def _database() -> dict[str, Any]:
    url = env.str("DATABASE_URL", "")
    embedded = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "mazesite.sqlite3"}
    if url and not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:secret@host/name.")
    database: dict[str, Any] = env.db_url_config(url) if url else embedded
    options = _DATABASE_OPTIONS[database["ENGINE"]] | database.get("OPTIONS", {})
    # Each thread keeps its connection, and replaces it unnoticed after a database restart.
    return database | {"OPTIONS": options, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def _cache() -> dict[str, Any]:
    local = str(DATA_DIR / "cache.sqlite3")
    if not REDIS_URL:
        return {"BACKEND": "mazesite.caching.local.LocalCache", "LOCATION": local}
    if not REDIS_URL.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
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
