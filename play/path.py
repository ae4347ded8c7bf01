"""The path: numbered puzzles, the same on every site, each worth up to three stars."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from django.urls import reverse

from accounts.visitors import Visitor, owned_by
from leaderboard.models import Run
from puzzles import registry
from puzzles.registry import KindSite

MOST_STARS = 3
#: A route earns its star if it is at most this much longer than the shortest.
DETOUR_PERCENT = 20


@dataclass(frozen=True)
class Step:
    number: int
    chapter: str
    site: KindSite
    code: str
    par_ms: int

    def get_absolute_url(self) -> str:
        return reverse("play:puzzle", args=[self.code])

    @property
    def following(self) -> "Step | None":
        return next((step for step in steps().values() if step.number > self.number), None)

    def stars(self, run: Run) -> "Stars":
        """Of a won run. Help still earns the first, so that nobody is stuck for ever."""
        detour = self.site.detour(run.measures) or 0
        return Stars(
            for_time=run.is_clean and (run.time_ms or 0) <= self.par_ms,
            for_route=run.is_clean and round(100 * detour, 6) <= DETOUR_PERCENT,
        )


@dataclass(frozen=True)
class Stars:
    for_time: bool
    for_route: bool

    @property
    def count(self) -> int:
        return 1 + self.for_time + self.for_route


@cache
def steps() -> Mapping[str, Step]:
    """In order, by code."""
    rows = [
        (chapter.label, site, code, 1000 * seconds)
        for site in registry.sites()
        for chapter in site.path
        for code, seconds in chapter.steps.items()
    ]
    found = [Step(number, *row) for number, row in enumerate(rows, start=1)]
    return {step.code: step for step in found}


def stars_of(visitor: Visitor | None, codes: Iterable[str] | None = None) -> dict[str, int]:
    """The most stars that one run has earned, for each code that the visitor has finished."""
    if visitor is None:
        return {}
    runs = Run.objects.filter(owned_by(visitor), won=True, puzzle__code__in=list(codes or steps()))
    best: dict[str, int] = {}
    needed = ("puzzle__code", "is_clean", "time_ms", "measures")
    for run in runs.select_related("puzzle").only(*needed):
        code = run.puzzle.code
        best[code] = max(best.get(code, 0), steps()[code].stars(run).count)
    return best


@dataclass(frozen=True)
class Progress:
    stars: Mapping[str, int]

    @property
    def earned(self) -> int:
        return sum(self.stars.values())

    @property
    def possible(self) -> int:
        return MOST_STARS * len(steps())

    @property
    def next_step(self) -> Step | None:
        return next((step for code, step in steps().items() if code not in self.stars), None)
