"""A few pages of a book, from sample puzzles: for the builder's previews, and for anyone to see.

Seeds are fixed, so that a picture holds still. They are secret too, and a template prints no codes,
so the keys in its sample answer no puzzle that anyone can open.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from typing import Any, TypeVar, cast

from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeString

from accounts.models import Player
from i18n import languages
from printing import books
from printing.chapters import Batch, chapters_of
from printing.covers.making import preview_svg
from printing.drafts import leafing, starters
from printing.engine.pagination import fewest_pages
from printing.engine.plans import Plan, Role
from printing.engine.recipes import Recipe
from printing.planning import Book, miscount
from printing.wishes import Wish, read_wish
from puzzles import catalogue, registry, slow_work
from puzzles.engine.caches import SizedCache
from puzzles.engine.errors import GenerationError
from puzzles.engine.kind import Json
from puzzles.engine.seeds import SEED_ALPHABET, SEED_LENGTH
from puzzles.models import Reveal
from puzzles.registry import BookTemplate

T = TypeVar("T")

#: In bytes.
_KEPT = SizedCache[Any](16_000_000)
_TRIES = 3
#: What a cover's spine is drawn for while a book's pages are not counted.
USUAL_PAGES = 100


@dataclass(frozen=True)
class Sample:
    """The front of a template's cover, and a short book with two puzzles in each chapter."""

    cover: SafeString
    pages: list[SafeString]
    first_puzzle: int


def sample_of(template: BookTemplate) -> Sample:
    return _kept(_sample, template)


def pdf_of(template: BookTemplate) -> bytes:
    return _kept(_pdf, template)


def _kept(make: Callable[[str], T], template: BookTemplate) -> T:
    """Made once for each language in each process, however many ask."""
    language = languages.active()
    key = f"book{make.__name__}:{template.name}:{language}"
    work = partial(slow_work.run_once, key, _in_language, language, make, template.name)
    return cast(T, _KEPT.get(key, work, _weight))


def _weight(made: Sample | bytes) -> int:
    return len(made) if isinstance(made, bytes) else sum(map(len, [made.cover, *made.pages]))


def _in_language(language: str, make: Callable[[str], T], name: str) -> T:
    with translation.override(language):
        return make(name)


def _sample(name: str) -> Sample:
    fields, plan = _short_book(name)
    # The cover counts the puzzles of the whole book.
    count = sum(chapter["count"] for chapter in fields["chapters"])
    codes = list(islice(cycle(plan.codes), count))
    cover = preview_svg(None, fields, plan.design, USUAL_PAGES, codes, front_only=True)
    pages = books.svgs(plan, range(1, len(plan.pages) + 1))
    return Sample(cover, pages, plan.page_of(0))


def _pdf(name: str) -> bytes:
    return books.pdf(_short_book(name)[1])


def _short_book(name: str) -> tuple[Json, Plan]:
    template = starters.template_named(name)
    fields = {**starters.options_of(template), "chapters": starters.chapters_of(template)}
    wish = read_wish(None, fields)
    codes = [_codes(batch.recipe, 1, "template") for batch in wish.batches if batch.recipe]
    return fields, books.plan(wish, codes, sample=True)


@dataclass(frozen=True)
class Preview:
    pages: list[SafeString]
    warnings: Sequence[str]


def preview_chapter(player: Player, wish: Wish, index: int, roles: Sequence[Role]) -> Preview:
    """The first page in each role, or the last for a role's second mention.

    The book is cut down to the two ends of one chapter.
    """
    plan = slow_work.run(_plan_of_ends, wish, index)
    numbers: list[int] = []
    for role in roles:
        fitting = [page.number for page in plan.pages if page.role == role]
        numbers += fitting[-1:] if set(fitting) & set(numbers) else fitting[:1]
    numbers = list(dict.fromkeys(numbers))
    leafing.reveal(player, plan, numbers, Reveal.Way.SHEET)
    warnings = [*slow_work.run(_too_long, wish), *plan.warnings]
    return Preview(slow_work.run(books.svgs, plan, numbers), warnings)


def _too_long(wish: Wish) -> list[str]:
    """This much is known before any puzzle is made, or counted against the day's limit."""
    book = Book.of(wish.design, chapters_of(wish.batches))
    fewest = fewest_pages(book.design, book.chapters)
    rules = book.design.rules
    return miscount(book, fewest) if rules and fewest > rules.least_pages else []


def _plan_of_ends(wish: Wish, index: int) -> Plan:
    codes = [_ends(batch) if at == index else [] for at, batch in enumerate(wish.batches)]
    return books.plan(wish, codes, sample=True)


def _ends(batch: Batch) -> list[str]:
    per_end = batch.chapter.per_page
    if batch.recipe:
        return _codes(batch.recipe, per_end, "preview")
    # These are real puzzles, so a preview must not give their answers away.
    shown = [code for code in batch.codes if not registry.kind_for(code).sheet_reveals]
    return list(dict.fromkeys([*shown[:per_end], *shown[-per_end:]]))


def _codes(recipe: Recipe, per_end: int, purpose: str) -> list[str]:
    places = range(recipe.count)
    return [_code(recipe, at, purpose) for at in sorted({*places[:per_end], *places[-per_end:]})]


def _code(recipe: Recipe, place: int, purpose: str) -> str:
    kind, options = recipe.kind, recipe.options_at(place)
    *first, last = (kind.make_code(options, _seed(purpose, place, turn)) for turn in range(_TRIES))
    for code in first:
        with suppress(GenerationError):
            return catalogue.build(kind, code).code
    return catalogue.build(kind, last).code


def _seed(purpose: str, place: int, turn: int) -> str:
    """A preview may show its codes, so it shares no seed with a template's sample."""
    digest = salted_hmac(f"book sample {purpose}", f"{place} {turn}", algorithm="sha256").digest()
    return "".join(SEED_ALPHABET[byte % len(SEED_ALPHABET)] for byte in digest[:SEED_LENGTH])
