"""Each day's featured puzzles: one for every kind and level, the same for everyone.

They follow from the day and the site's secret, so nothing is stored, no job makes them, and
tomorrow's cannot be worked out.
"""

from dataclasses import dataclass
from datetime import UTC, date
from functools import lru_cache

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from i18n.messages import phrase
from puzzles import registry
from puzzles.engine.options import Options
from puzzles.engine.seeds import SEED_ALPHABET
from puzzles.registry import KindSite

LEVELS = {"easy": phrase("Easy"), "medium": phrase("Medium"), "hard": phrase("Hard")}
FIRST_LEVEL = next(iter(LEVELS))
_SEED_LENGTH = 8


@dataclass(frozen=True)
class Featured:
    site: KindSite
    level: str
    code: str

    @property
    def label(self) -> str:
        return LEVELS[self.level]

    def get_absolute_url(self) -> str:
        """It leads to another puzzle tomorrow."""
        return reverse("play:featured", args=[self.site.kind.name, self.level])


def on_day(day: date) -> tuple[Featured, ...]:
    """Those of a UTC day, by kind and then from easy to hard. It generates no puzzle."""
    return _on_day(day, settings.SECRET_KEY, tuple(registry.sites()))


def today() -> tuple[Featured, ...]:
    return on_day(timezone.now().astimezone(UTC).date())


def today_of(site: KindSite) -> list[Featured]:
    return [each for each in today() if each.site is site]


@lru_cache(maxsize=64)
def _on_day(day: date, secret: str, sites: tuple[KindSite, ...]) -> tuple[Featured, ...]:
    return tuple(
        Featured(site, level, _code(site, level, day, secret)) for site in sites for level in LEVELS
    )


def _code(site: KindSite, level: str, day: date, secret: str) -> str:
    kind = site.kind
    digest = salted_hmac("featured", f"{day} {kind.name} {level}", secret, algorithm="sha256")
    seed = "".join(SEED_ALPHABET[byte % len(SEED_ALPHABET)] for byte in digest.digest())
    return kind.make_code(options_at(site, level, day), seed[:_SEED_LENGTH])


def options_at(site: KindSite, level: str, day: date) -> Options:
    """Those of the level's featured puzzle on that day."""
    return site.kind.read_options(site.featured_options(level, day.toordinal()))
