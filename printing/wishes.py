"""Reading what someone wants to order, from the API's fields or the form's."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from accounts.models import Player
from i18n import languages
from i18n.messages import phrase
from printing import code_lists, listed
from printing.chapters import Batch, kinds_of, only_batch, stretched
from printing.code_lists import CodeList, Line, ListError
from printing.engine.design import PAPERS, Design
from printing.engine.finish import check_finish
from printing.engine.options import (
    CHAPTER_OPTIONS,
    COUNT,
    FILL_PAGE,
    MOST_CHAPTERS,
    MOST_PUZZLES,
    ORDER_OPTIONS,
    SELECTION_OPTIONS,
    Selection,
    read_design,
    read_selection,
)
from printing.engine.plans import Chapter, Handout
from printing.engine.recipes import Recipe, last_name, read_recipe
from printing.engine.remarks import Remark, quoted, warnings_about
from printing.planning import in_chapter, repeated
from puzzles import catalogue, registry, slow_work
from puzzles.engine.errors import OptionError, RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import NumberOption, read_options
from puzzles.uploads.reading import Upload, read_upload

_ORDER_FIELDS = {option.name for option in ORDER_OPTIONS}
_CHAPTER_FIELDS = {option.name for option in (*CHAPTER_OPTIONS, *SELECTION_OPTIONS)}
_MOST_IGNORED = 5


@dataclass(frozen=True)
class Wish:
    """An order's own options, with a recipe for new puzzles, a list of known ones, or chapters."""

    options: dict[str, Any]
    recipe: Recipe | None = None
    lines: Sequence[Line] = ()
    warnings: Sequence[str] = ()
    left_out: Sequence[Remark] = ()
    chapters: Sequence[Batch] = ()
    #: One for each puzzle, where sheets are for named people.
    handouts: Sequence[Handout] = ()

    @property
    def batches(self) -> Sequence[Batch]:
        codes = [line.code for line in self.lines]
        return self.chapters or [only_batch(self.design, self.selection, self.recipe, codes)]

    @property
    def count(self) -> int:
        return sum(batch.chapter.count for batch in self.batches)

    @property
    def design(self) -> Design:
        return read_design(self.options)

    @property
    def selection(self) -> Selection:
        return read_selection(self.options)

    @property
    def kind_name(self) -> str:
        """Empty for several kinds."""
        names = {name for batch in self.batches for name in batch.chapter.kinds}
        return names.pop() if len(names) == 1 else ""


def field_name(kind: AnyKind, name: str) -> str:
    """What an order calls a kind's option: a crossword's `count` is `crossword_count`."""
    return f"{kind.name}_{name}" if name in _ORDER_FIELDS else name


def read_wish(player: Player | None, given: Mapping[str, object]) -> Wish:
    chapters = _given_chapters(given)
    field = None if chapters else _field_with_codes(given)
    is_new = not (chapters or field)
    is_shared = is_new and "language" in registry.site_named(given.get("kind")).input_fields
    language = read_language(given, may_be_foreign=is_shared)
    options, notes = _read_own_options({**given, "language": language}, chapters)
    if chapters:
        wish = _book_wish(player, options, given, chapters)
    elif field:
        wish = _listed_wish(options, given, field)
    else:
        wish = _new_wish(player, options, given)
    return replace(wish, warnings=[*wish.warnings, *notes])


def _read_own_options(
    given: Mapping[str, object], chapters: Sequence[Mapping[str, object]]
) -> tuple[dict[str, Any], list[str]]:
    """With notes on any that had to be changed."""
    if chapters or given.get("printer"):
        given = {**_book_defaults(given, chapters), **_filled(given)}
    options = read_options(ORDER_OPTIONS, given)
    options |= {"looks": read_options(registry.looks(), given), "has_chapters": bool(chapters)}
    options["copyright_year"] = options["copyright_year"] or timezone.now().year
    read_selection(options)
    check_finish(options)
    _check_printer(design := read_design(options), options["format"])
    if (design.contents or design.keys_name_pages) and not design.page_numbers:
        note = phrase("Page numbers were turned on, because the contents or the keys name pages.")
        is_asked = given.get("page_numbers") not in (None, "")
        return {**options, "page_numbers": True}, [note] if is_asked else []
    return options, []


def _book_defaults(
    given: Mapping[str, object], chapters: Sequence[Mapping[str, object]]
) -> dict[str, object]:
    """A book has each part of the front matter that there is something to say in."""
    return {
        "title_page": any(given.get(name) for name in ("title", "subtitle", "author")),
        "copyright_page": any(given.get(name) for name in ("author", "copyright_text")),
        "contents": any(chapter.get("title") for chapter in chapters),
        "how_to_play": True,
        "page_numbers": True,
        "solution_line": "black",
        "cover": "picture" if given.get("cover_picture") else None,
    }


def _filled(given: Mapping[str, object]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if value not in (None, "")}


def _check_printer(design: Design, file_format: str) -> None:
    if (rules := design.rules) is None:
        return
    if file_format != "pdf":
        raise OptionError("format", phrase("%(printer)s needs a PDF.", printer=rules.label))
    if design.paper not in rules.papers:
        problem = phrase(
            "%(printer)s does not make books of this size. Choose one of: %(papers)s.",
            printer=rules.label,
            papers=[PAPERS[name].label for name in rules.papers],
        )
        raise OptionError("paper", problem)


def _new_wish(player: Player | None, options: dict[str, Any], given: Mapping[str, object]) -> Wish:
    design = read_design(options)
    in_book = design.is_book or design.booklet
    recipe = _read_recipe(player, options["count"], _for_book(given) if in_book else given)
    wish = Wish(options, recipe, warnings=list(_defaults_taken(recipe, given)))
    if _fills_page(recipe.kind, given, in_book=in_book):
        wish = replace(wish, recipe=stretched(design, wish.batches, [0])[0].recipe)
    _check_bulk(_bulks(wish.batches), "count")
    return wish


def _for_book(given: Mapping[str, object]) -> dict[str, object]:
    """Options that were left out come from the preset, or else are those that suit a book."""
    site = registry.site_named(given.get("kind"))
    start = {**site.book_options(given), **catalogue.preset_options(site.kind, given.get("preset"))}
    named = {field_name(site.kind, name): value for name, value in start.items()}
    return {**given, **named, **_filled(given)}


def _fills_page(kind: AnyKind, given: Mapping[str, object], *, in_book: bool) -> bool:
    """Unless it is asked, a book's puzzles do wherever that changes no size that was given."""
    if FILL_PAGE.name in (filled := _filled(given)):
        return FILL_PAGE.read(filled[FILL_PAGE.name])
    return in_book and filled.keys().isdisjoint({kind.stretches, f"last_{kind.stretches}"})


def _given_chapters(given: Mapping[str, object]) -> list[Mapping[str, object]]:
    if (chapters := given.get("chapters")) in (None, ""):
        return []
    if isinstance(chapters, str):  # As in a multipart request.
        with suppress(ValueError, RecursionError):
            chapters = json.loads(chapters)
    if not isinstance(chapters, list) or not all(isinstance(each, dict) for each in chapters):
        raise OptionError("chapters", phrase("The chapters must be a list of objects."))
    if not 1 <= len(chapters) <= MOST_CHAPTERS:
        problem = phrase("The number of chapters must be from 1 to %(most)s.", most=MOST_CHAPTERS)
        raise OptionError("chapters", problem)
    return chapters


def _book_wish(
    player: Player | None,
    options: dict[str, Any],
    given: Mapping[str, object],
    chapters: Sequence[Mapping[str, object]],
) -> Wish:
    shared = {name: given.get(name) for name in (_CHAPTER_FIELDS | {"language"}) - {"title"}}
    design, batches, filling = read_design(options), list[Batch](), []
    for_chapters = {"codes", "file"}.union(*map(_chapter_fields, registry.sites()))
    misplaced = for_chapters - (_ORDER_FIELDS - {"count"})
    warnings = [_ignored(name) for name in _filled(given) if name in misplaced][:_MOST_IGNORED]
    for at, own in enumerate(chapters):
        with blaming_chapter(at):
            fields = {**_filled(shared), **_filled(own)}
            batch, notes = _read_chapter(player, design, fields, own)
            if batch.recipe and _fills_page(batch.recipe.kind, fields, in_book=True):
                filling.append(at)
        batches.append(batch)
        warnings += [in_chapter(at, note) for note in notes]
        if (count := sum(each.chapter.count for each in batches)) > MOST_PUZZLES:
            problem = phrase("A book holds at most %(most)s puzzles.", most=MOST_PUZZLES)
            raise OptionError("chapters", problem)
    batches = stretched(design, batches, filling if options["format"] == "pdf" else [])
    _check_bulk(_bulks(batches), "chapters")
    for code, times in Counter(code for each in batches for code in each.codes).most_common(1):
        if times > 1:
            raise OptionError("chapters", repeated(code))
    return Wish({**options, "count": count}, warnings=warnings, chapters=batches)


def _read_chapter(
    player: Player | None, design: Design, fields: Mapping[str, object], own: Mapping[str, object]
) -> tuple[Batch, list[str]]:
    """`fields` are its `own`, with those that it takes from the order."""
    layout = _filled(read_options(CHAPTER_OPTIONS, fields))
    del layout[FILL_PAGE.name]
    chapter = replace(Chapter(0, keys_per_page=design.answers_per_page), **layout)
    selection, notes = read_selection(fields), list[str]()
    if "codes" in fields:
        found = read_code_list({"codes": fields["codes"]})
        listed.check_available(lines := found.checked_lines())
        codes = [line.code for line in lines]
        chapter = replace(chapter, count=len(codes), kinds=kinds_of(codes))
        batch = Batch(chapter, Selection(selection.sort), codes=codes)
        known = {option.name for option in CHAPTER_OPTIONS} | {"codes", "sort"}
        notes += warnings_about(found.left_out)
    else:
        site = registry.site_named(fields.get("kind"))
        count = read_options([COUNT], own)["count"]
        recipe = _read_recipe(player, count, _for_book({**own, **fields}))
        chapter = replace(chapter, count=recipe.count, kinds=[site.kind.name])
        batch, known = Batch(chapter, selection, recipe), _chapter_fields(site)
    notes += [_ignored(name) for name in _filled(own) if name not in known][:_MOST_IGNORED]
    if chapter.intro and not chapter.opening_page:
        notes.append(phrase("Its text is not printed, because it has no opening page."))
    return batch, notes


def _chapter_fields(site: registry.KindSite) -> set[str]:
    kind = site.kind
    own = [*site.input_fields, *(option.name for option in kind.options)]
    ramps = {last_name(option) for option in kind.options if option.ramps}
    return {
        "kind",
        "count",
        "preset",
        *_CHAPTER_FIELDS,
        *ramps,
        *(field_name(kind, n) for n in own),
    }


def _ignored(name: str) -> str:
    return phrase("`%(name)s` does not belong here, and was ignored.", name=quoted(name))


@contextmanager
def blaming_chapter(at: int) -> Iterator[None]:
    try:
        yield
    except RefusalError as error:
        error.extra |= {"chapter": at + 1, "chapter_field": error.field}
        error.detail, error.field = in_chapter(at, error.detail), "chapters"
        raise


def read_language(given: Mapping[str, object], *, may_be_foreign: bool = False) -> str:
    """The language of the printed words: the one asked for, or else the reader's.

    It `may_be_foreign` where the same field gives the language of a word list.
    """
    asked = given.get("language")
    if language := languages.spoken(str(asked or "")):
        return language
    if asked in (None, "") or may_be_foreign:
        return languages.active()
    problem = phrase("The language must be one of: %(codes)s.", codes=languages.codes())
    raise OptionError("language", problem)


def read_code_list(given: Mapping[str, object]) -> CodeList:
    """How the list in a request's `codes` or `file` is read, even if it has problems."""
    field = "file" if given.get("file") and not given.get("codes") else "codes"
    with _blaming(field):
        codes, warnings = given.get(field), []
        if field == "file" or isinstance(codes, UploadedFile):
            upload = _read_upload(codes, given.get("encoding"))
            codes, warnings = upload.text, upload.warnings
        if isinstance(codes, str):
            return replace(slow_work.run(code_lists.list_in_text, codes), warnings=warnings)
        if isinstance(codes, list):
            return slow_work.run(code_lists.list_of_items, codes)
        raise ListError(phrase("The codes must be a list, or text with one on each line."))


def _field_with_codes(given: Mapping[str, object]) -> str | None:
    """A `file` is the list of codes, unless the kind reads one of its own."""
    codes, file = given.get("codes"), given.get("file")
    if codes is None and file and "file" in registry.site_named(given.get("kind")).input_fields:
        return None
    return "file" if file and not codes else None if codes is None else "codes"


def _listed_wish(options: dict[str, Any], given: Mapping[str, object], field: str) -> Wish:
    found = read_code_list(given)
    with _blaming(field):
        lines = found.checked_lines()
        listed.check_available(lines)
    _check_bulk([_bulk_of(line.code) for line in lines], field)
    warnings = list(found.warnings)
    if given.get("count") not in (None, "") and options["count"] != len(lines):
        warnings.append(phrase("`count` is ignored: each listed code is printed once."))
    return Wish({**options, "count": len(lines)}, None, lines, warnings, found.left_out)


def _bulks(batches: Sequence[Batch]) -> list[float]:
    bulks = [_bulk_of(code) for batch in batches for code in batch.codes]
    for recipe in (batch.recipe for batch in batches if batch.recipe):
        bulks += [recipe.kind.bulk(recipe.options_at(at)) for at in range(recipe.count)]
    return bulks


def _bulk_of(code: str) -> float:
    kind = registry.kind_for(code)
    return kind.bulk(kind.options_of(code))


def _check_bulk(bulks: Sequence[float], field: str) -> None:
    if (total := sum(bulks)) > MOST_PUZZLES:
        problem = phrase(
            "These puzzles are very large, so one order can hold only about %(most)s of them.",
            most=int(MOST_PUZZLES * len(bulks) / total),
        )
        raise OptionError(field, problem)


def _defaults_taken(recipe: Recipe, given: Mapping[str, object]) -> Iterator[str]:
    """A number that was left out takes its default, but one that was emptied may be a slip."""
    if given.get("language") and not languages.spoken(str(given["language"])):
        yield phrase("The site does not speak that language, so the headings are in yours.")
    kind, first = recipe.kind, recipe.options_at(0)
    # One that was worked out from other options, as a shape's height is, was meant to be empty.
    taken = (option for option in kind.options if first.get(option.name) == option.default)
    own = {field_name(kind, option.name): option for option in taken}
    for name, option in {COUNT.name: COUNT, **own}.items():
        is_emptied = name in given and given[name] in (None, "")
        if is_emptied and isinstance(option, NumberOption) and option.default is not None:
            yield phrase(
                "“%(option)s” was empty, so %(number)s was used.",
                option=option.label,
                number=option.default,
            )


def _read_recipe(player: Player | None, count: int, given: Mapping[str, object]) -> Recipe:
    site = registry.site_named(given.get("kind"))
    own = {name: given.get(field_name(site.kind, name)) for name in {*given, *_ORDER_FIELDS}}
    # Requests named a word list's language like this before orders had one of their own.
    if field_name(site.kind, "language") not in given:
        own["language"] = given.get("language")
    try:
        return read_recipe(site.kind, count, site.prepare_options(own, player))
    except OptionError as error:
        error.field = field_name(site.kind, error.field or "")
        raise


def _read_upload(upload: object, encoding: object) -> Upload:
    try:
        return read_upload(upload, encoding)
    except OptionError as error:
        if error.field != "file":
            raise
        raise ListError(error.detail) from None


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    """A fault in the list is a fault in whichever field brought it."""
    try:
        yield
    except RefusalError as error:
        error.field = field if error.field == "codes" else error.field
        raise
