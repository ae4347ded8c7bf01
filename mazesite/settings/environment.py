"""What the other settings files read from the environment."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from mazesite.settings.services import read_redis_url

_FALSE = {"false", "off", "no", "n", "f", "0"}


class _Env(environ.Env):  # type: ignore[misc]
    # Compose passes an unset variable as an empty one.
    ENVIRON = {name: value.strip() for name, value in os.environ.items() if value.strip()}

    def get_value(
        self, var: str, cast: Any = None, default: Any = None, parse_default: bool = False
    ) -> Any:
        """A value is taken as written. The library reads `$abc` as the name of another variable."""
        if (text := self.ENVIRON.get(var)) is None:
            return default
        try:
            value = self.parse_value(text, cast)
        except ValueError:
            raise ImproperlyConfigured(f"{var} must be a number.") from None
        # The library takes any word that it does not know for false.
        if cast is bool and not value and text.lower() not in _FALSE:
            raise ImproperlyConfigured(f"{var} must be true or false.")
        return value


env = _Env()


def whole_number(name: str, default: int, least: int = 0, most: int = 10**9) -> int:
    text = env.str(name, str(default))
    if not (text.isdecimal() and least <= int(text) <= most):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}.")
    return int(text)


def read_site_url(text: str) -> str:
    """The address as a browser spells its origin: lower case, and no default port."""
    try:
        parts = urlsplit(text.rstrip("/"))
        if parts.scheme in {"http", "https"} and parts.hostname and not any(parts[2:]):
            return _origin(parts, parts.hostname.encode("idna").decode())
    except ValueError:
        pass
    raise ImproperlyConfigured(
        "SITE_URL must be an address with no path, such as https://mazes.example.org."
    )


def _origin(parts: SplitResult, host: str) -> str:
    is_default = parts.port in {None, {"http": 80, "https": 443}[parts.scheme]}
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if is_default else f":{parts.port}")


def _default_data_dir() -> Path:
    if IS_CHECKOUT:
        return ASSETS_DIR / "data"
    return Path(env.str("XDG_DATA_HOME", "~/.local/share")) / "mazesite"


_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries templates and static files inside this package; a checkout keeps them beside it.
IS_CHECKOUT = not (_PACKAGE / "templates").is_dir()
ASSETS_DIR = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE

DATA_DIR = Path(env.str("MAZESITE_DATA", "") or _default_data_dir()).expanduser().resolve()
PORT = whole_number("PORT", 8000, 1, 65535)
SITE_URL = read_site_url(env.str("SITE_URL", f"http://127.0.0.1:{PORT}"))
REDIS = read_redis_url(_redis_url) if (_redis_url := env.str("REDIS_URL", "")) else None
REDIS_URL = REDIS.url if REDIS else ""
