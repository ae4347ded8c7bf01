"""At which address the site answers, and how it protects itself there."""

import logging
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from mazesite import data_folder
from mazesite.settings.environment import DATA_DIR, SITE_URL, env, whole_number

# Lazy, so that a command which signs nothing, such as `maze`, needs no data folder.
SECRET_KEY = env.str("SECRET_KEY", "") or lazy(data_folder.stored_secret, str)(DATA_DIR)
SECRET_IS_STORED = not env.str("SECRET_KEY", "")
# Release 1.0 passed over a key that began with `$`, and signed sessions with a generated one.
if env.str("SECRET_KEY", "").startswith("$") and (DATA_DIR / data_folder.SECRET_FILE).is_file():
    SECRET_KEY_FALLBACKS = [data_folder.stored_secret(DATA_DIR)]
DEBUG = env.bool("MAZESITE_DEBUG", False)

_site = urlsplit(SITE_URL)
_is_https = _site.scheme == "https"

LOCAL_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
ALLOWED_HOSTS = [_site.netloc.removesuffix(f":{_site.port}"), *LOCAL_HOSTS]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
CSRF_FAILURE_VIEW = "mazesite.error_pages.csrf_failure"

#: How many proxies add to X-Forwarded-For. The site speaks no TLS, so https implies one.
PROXY_COUNT = whole_number("PROXY_COUNT", int(_is_https), most=10)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _is_https
SECURE_SSL_HOST = _site.netloc
# Browsers' preload lists ask for a year, so the default commits nobody to them.
SECURE_HSTS_SECONDS = whole_number("HSTS_DAYS", 30) * 86_400 if _is_https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

CONTENT_SECURITY_POLICY = {
    "default-src": "'self'",
    "img-src": "'self' data:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'none'",
}

#: Room for a 5 MB upload with its form, and three times the longest log of moves.
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
# Uploads stay in memory, so a full disk does not refuse them.
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE
#: A print order may tick 2,000 saved puzzles.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500
RATE_LIMIT_PERCENT = whole_number("RATE_LIMIT_PERCENT", 100, least=1)

_log_level = env.str("LOG_LEVEL", "WARNING").upper()
if _log_level not in logging.getLevelNamesMapping():
    raise ImproperlyConfigured("LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "mazesite.logs.DiscreetFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": _log_level},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        # A refusal is an answer, not a fault.
        "django.request": {"level": "ERROR"},
        # They would bury each job's line under hundreds about fonts and pages.
        "fontTools": {"level": "WARNING"},
        "weasyprint.progress": {"level": "WARNING"},
    },
}
