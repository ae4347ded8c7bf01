"""Looking through a draft. A page with an answer is covered until that has been revealed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.safestring import SafeString

from accounts.models import Player
from printing import books, listed
from printing.drafts.editing import wish_of
from printing.drafts.models import Draft
from printing.engine.plans import Plan, Role
from puzzles import reveals, slow_work
from puzzles.models import Reveal

_PLAN_SECONDS = 3600


@dataclass(frozen=True)
class Side:
    """One page of a spread."""

    number: int
    #: None while it is covered.
    picture: SafeString | None
    #: The printed number and the code of each puzzle that is set on it.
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


def spread_at(player: Player, plan: Plan, number: int) -> list[Side]:
    """The page of that number, and the one that faces it."""
    return slow_work.run(_sides, player, plan, plan.spread(number // 2))


def _sides(player: Player, plan: Plan, numbers: Sequence[int]) -> list[Side]:
    shown = [each for each in numbers if _has_seen(player, books.answers_on(plan, [each]))]
    pictures = dict(zip(shown, books.svgs(plan, shown), strict=True))
    return [Side(each, pictures.get(each), _puzzles_on(plan, each)) for each in numbers]


def _puzzles_on(plan: Plan, number: int) -> list[tuple[int, str]]:
    page = plan.pages[number - 1]
    indexes = page.figures if page.role is Role.PUZZLES else ()
    return [(plan.number_of(index), plan.codes[index]) for index in indexes]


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
