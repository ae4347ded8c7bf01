"""Where the site keeps things, and at which address it answers."""

from urllib.parse import urlsplit

from django.core.management.utils import get_random_secret_key

from mazesite.settings.environment import DATA_DIR, SITE_URL, env

DATA_DIR.mkdir(parents=True, exist_ok=True)
_secret = DATA_DIR / "secret"
if not _secret.exists():
    _secret.write_text(get_random_secret_key())
SECRET_KEY = _secret.read_text()

DEBUG = env.bool("DEBUG", False)
ALLOWED_HOSTS = [urlsplit(SITE_URL).hostname, "127.0.0.1", "localhost"]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "mazesite.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }
}
MEDIA_ROOT = DATA_DIR / "files"
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
