"""Looking through a draft. A page with an answer is covered until that has been revealed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.safestring import SafeString

from accounts.models import Player
from printing import books, listed
from printing.drafts.editing import wish_of
from printing.drafts.models import Draft, listed_codes
from printing.engine.plans import Plan, PlannedPage, Role
from puzzles import reveals, slow_work
from puzzles.models import Reveal

_PLAN_SECONDS = 3600


@dataclass(frozen=True)
class Side:
    """One page of a spread."""

    number: int
    #: None while it is covered.
    picture: SafeString | None
    has_keys: bool
    #: The printed number and the code of each of its puzzles that can be swapped.
    puzzles: Sequence[tuple[int, str]]


def plan_of(draft: Draft) -> Plan:
    """Planning measures every puzzle, so it is done once for each revision."""
    key = f"draft-plan:{draft.pk}:{draft.revision}"
    plan: Plan | None = cache.get(key)
    if plan is None:
        plan = slow_work.run_once(key, _plan, draft)
        cache.set(key, plan, _PLAN_SECONDS)
    return plan


def _plan(draft: Draft) -> Plan:
    return books.plan(wish_of(draft), draft.codes)


def spread_at(draft: Draft, plan: Plan, number: int) -> list[Side]:
    """The page of that number, and the one that faces it."""
    pages = [plan.pages[each - 1] for each in plan.spread(number // 2)]
    pictures = slow_work.run(_uncovered, draft.player, plan, [page.number for page in pages])
    return [
        Side(
            page.number,
            pictures.get(page.number),
            has_keys=page.role is Role.KEYS,
            puzzles=_swappable(draft, plan, page),
        )
        for page in pages
    ]


def _uncovered(player: Player, plan: Plan, numbers: Sequence[int]) -> dict[int, SafeString]:
    shown = [each for each in numbers if _has_seen(player, books.answers_on(plan, [each]))]
    return dict(zip(shown, books.svgs(plan, shown), strict=True))


def _swappable(draft: Draft, plan: Plan, page: PlannedPage) -> list[tuple[int, str]]:
    if page.role is not Role.PUZZLES or listed_codes(draft.chapters[page.chapter or 0]):
        return []
    return [(plan.number_of(index), plan.codes[index]) for index in page.figures]


def _has_seen(player: Player, codes: Collection[str]) -> bool:
    wanted = _fingerprints(codes)
    seen = Reveal.objects.filter(player=player, fingerprint__in=wanted)
    return wanted <= set(seen.values_list("fingerprint", flat=True))


def reveal_all(player: Player, plan: Plan, *, keys: bool) -> None:
    """Uncover all of the book's keys, or else all the sheets that give their own answers away."""
    role = Role.KEYS if keys else Role.PUZZLES
    numbers = [page.number for page in plan.pages if page.role is role]
    reveal(player, plan, numbers, Reveal.Way.KEY if keys else Reveal.Way.SHEET)


def reveal(player: Player, plan: Plan, numbers: Sequence[int], way: Reveal.Way) -> None:
    if codes := books.answers_on(plan, numbers):
        reveals.record(player, slow_work.run(_fingerprints, codes), way)


def _fingerprints(codes: Collection[str]) -> set[str]:
    return {puzzle.fingerprint for puzzle in listed.puzzles_for(codes)}
