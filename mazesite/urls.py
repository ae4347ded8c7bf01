from importlib.util import find_spec

from django.contrib import admin
from django.urls import URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from mazesite.api.docs.views import reference
from puzzles import registry

#: Addresses are tried in this order, so the busiest come first.
APPS = [
    "leaderboard",
    "accounts",
    "puzzles",
    "printing",
    "leaderboard.challenges",
    "play",
    "play.races",
    "rooms",
    "ratings",
    "classes",
    "i18n",
    *(site.app for site in registry.sites()),
]


def _routes(module: str) -> list[URLResolver]:
    """That module of each app that has one."""
    return [path("", include(f"{app}.{module}")) for app in APPS if _has_module(app, module)]


def _has_module(app: str, module: str) -> bool:
    package = module.partition(".")[0]
    return bool(find_spec(f"{app}.{package}") and find_spec(f"{app}.{module}"))


urlpatterns = [
    path("api/v1/", include(_routes("api.urls"))),
    path("admin/", admin.site.urls),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", reference, name="api-docs"),
    *_routes("urls"),
]

handler400 = "mazesite.error_pages.bad_request"
handler403 = "mazesite.error_pages.forbidden"
handler404 = "mazesite.error_pages.not_found"
handler500 = "mazesite.error_pages.server_error"
