"""Reading what someone wants to order, from the API's fields or the form's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile

from accounts.models import Player
from printing import code_lists, listed
from printing.code_lists import Line, ListError
from printing.engine.design import Design
from printing.engine.options import ORDER_OPTIONS, read_design, read_selection
from printing.engine.recipes import Recipe, read_recipe
from puzzles import registry
from puzzles.engine.decoding import NotTextError, decode_text
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import read_options

_ORDER_FIELDS = {option.name for option in ORDER_OPTIONS}


@dataclass(frozen=True)
class Wish:
    """An order's own options, with a recipe for new puzzles or a list of known ones."""

    options: dict[str, Any]
    recipe: Recipe | None = None
    lines: Sequence[Line] = ()
    warnings: Sequence[str] = ()

    @property
    def count(self) -> int:
        return self.recipe.count if self.recipe else len(self.lines)

    @property
    def design(self) -> Design:
        return read_design(self.options)

    @property
    def kind_name(self) -> str:
        """Empty for a list of several kinds."""
        names = {self.recipe.kind.name} if self.recipe else {line.kind.name for line in self.lines}
        return names.pop() if len(names) == 1 else ""


def field_name(kind: AnyKind, name: str) -> str:
    """What an order calls a kind's option: a crossword's `count` is `crossword_count`."""
    return f"{kind.name}_{name}" if name in _ORDER_FIELDS else name


def read_wish(player: Player, given: Mapping[str, object]) -> Wish:
    options = read_options(ORDER_OPTIONS, given)
    read_selection(options)
    if (codes := _given_codes(given)) is not None:
        lines = _read_codes(codes)
        listed.check_available(lines)
        differs = given.get("count") not in (None, "") and options["count"] != len(lines)
        warnings = ["`count` is ignored: each listed code is printed once."] if differs else []
        return Wish({**options, "count": len(lines)}, lines=lines, warnings=warnings)
    return Wish(options, _read_recipe(player, options["count"], given))


def _given_codes(given: Mapping[str, object]) -> object:
    """A `file` is the list of codes, unless the kind reads one of its own."""
    codes, file = given.get("codes"), given.get("file")
    if codes is None and file and "file" not in registry.site_named(given.get("kind")).input_fields:
        return file
    return codes


def _read_recipe(player: Player, count: int, given: Mapping[str, object]) -> Recipe:
    site = registry.site_named(given.get("kind"))
    own = {name: given.get(field_name(site.kind, name)) for name in {*given, *_ORDER_FIELDS}}
    try:
        return read_recipe(site.kind, count, site.prepare_options(own, player))
    except OptionError as error:
        error.field = field_name(site.kind, error.field or "")
        raise


def _read_codes(codes: object) -> list[Line]:
    if isinstance(codes, UploadedFile):
        try:
            codes = decode_text(codes.read())
        except NotTextError as error:
            raise ListError(error.detail) from None
    if isinstance(codes, str):
        return code_lists.read_text(codes)
    if isinstance(codes, list):
        return code_lists.read_items(codes)
    raise ListError("The codes must be a list, or text with one on each line.")
