"""Apps, middleware and templates: the same on every host."""

from i18n.catalogues import ENGLISH, languages_in
from mazesite.settings.environment import ASSETS_DIR

INSTALLED_APPS = [
    "mazesite",
    # Kinds appear in the menu in this order, and the first is the home page.
    "mazes",
    "sudokus",
    "minesweeper",
    "crosswords",
    "classes",
    "rooms",
    "play",
    "ratings",
    "leaderboard",
    "printing",
    "puzzles",
    "accounts",
    "i18n",
    "allauth",
    "allauth.account",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "mazesite.middleware.probe.answer_health_probes",
    "mazesite.middleware.proxy.see_through_proxy",
    "django.middleware.security.SecurityMiddleware",
    "mazesite.middleware.static.StaticFilesMiddleware",
    "mazesite.middleware.compression.CompressionMiddleware",
    "i18n.middleware.speak_browsers_language",
    "mazesite.middleware.policy.add_content_security_policy",
    "mazesite.middleware.bodies.refuse_large_bodies",
    "mazesite.middleware.rates.RateLimitMiddleware",
    "mazesite.middleware.presses.OnePressMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.language.PlayerLanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "mazesite.middleware.sources.keep_sources_on_success",
    "mazesite.error_pages.RefusalMiddleware",
]

ROOT_URLCONF = "mazesite.urls"
WSGI_APPLICATION = "mazesite.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            # Nearly every template has words or numbers.
            "builtins": ["django.templatetags.i18n", "i18n.templatetags.languages"],
        },
    }
]

TIME_ZONE = "UTC"
LANGUAGE_CODE = ENGLISH
LOCALE_PATHS = [ASSETS_DIR / "locale"]
# A catalogue is all that a language needs. It gives the language's name too.
LANGUAGES = [(code, code) for code in languages_in(LOCALE_PATHS[0])]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
FORMAT_MODULE_PATH = "i18n.formats"
