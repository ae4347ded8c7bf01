"""Reading what someone wants to order, from the API's fields or the form's."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from django.core.files.uploadedfile import UploadedFile

from accounts.models import Player
from i18n import languages
from i18n.messages import phrase
from printing import code_lists, listed
from printing.code_lists import CodeList, Line, ListError
from printing.engine.design import Design
from printing.engine.options import (
    COUNT,
    MOST_PUZZLES,
    ORDER_OPTIONS,
    Selection,
    read_design,
    read_selection,
)
from printing.engine.recipes import Recipe, read_recipe
from printing.engine.remarks import Remark
from puzzles import registry, slow_work
from puzzles.engine.errors import OptionError, RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import NumberOption, read_options
from puzzles.uploads.reading import Upload, read_upload

_ORDER_FIELDS = {option.name for option in ORDER_OPTIONS}


@dataclass(frozen=True)
class Wish:
    """An order's own options, with a recipe for new puzzles or a list of known ones."""

    options: dict[str, Any]
    recipe: Recipe | None = None
    lines: Sequence[Line] = ()
    warnings: Sequence[str] = ()
    left_out: Sequence[Remark] = ()

    @property
    def count(self) -> int:
        return self.recipe.count if self.recipe else len(self.lines)

    @property
    def design(self) -> Design:
        return read_design(self.options)

    @property
    def selection(self) -> Selection:
        return read_selection(self.options)

    @property
    def kind_name(self) -> str:
        """Empty for a list of several kinds."""
        names = {self.recipe.kind.name} if self.recipe else {line.kind.name for line in self.lines}
        return names.pop() if len(names) == 1 else ""


def field_name(kind: AnyKind, name: str) -> str:
    """What an order calls a kind's option: a crossword's `count` is `crossword_count`."""
    return f"{kind.name}_{name}" if name in _ORDER_FIELDS else name


def read_wish(player: Player, given: Mapping[str, object]) -> Wish:
    field = _field_with_codes(given)
    is_shared = not field and "language" in registry.site_named(given.get("kind")).input_fields
    language = read_language(given, may_be_foreign=is_shared)
    options = read_options(ORDER_OPTIONS, {**given, "language": language})
    options["looks"] = read_options(registry.looks(), given)
    read_selection(options)
    if field:
        return _listed_wish(options, given, field)
    recipe = _read_recipe(player, options["count"], given)
    _check_bulk([recipe.kind.bulk(recipe.options_at(at)) for at in range(recipe.count)], "count")
    return Wish(options, recipe, warnings=list(_defaults_taken(recipe, given)))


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
    _check_bulk([line.kind.bulk(line.kind.options_of(line.code)) for line in lines], field)
    warnings = list(found.warnings)
    if given.get("count") not in (None, "") and options["count"] != len(lines):
        warnings.append(phrase("`count` is ignored: each listed code is printed once."))
    return Wish({**options, "count": len(lines)}, None, lines, warnings, found.left_out)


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


def _read_recipe(player: Player, count: int, given: Mapping[str, object]) -> Recipe:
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
