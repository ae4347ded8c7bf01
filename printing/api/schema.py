"""OpenAPI descriptions of what may be ordered, built from the options themselves."""

from collections.abc import Iterable

from printing.engine.options import PerPageOption
from puzzles.api.schema import option_schema as option_schema
from puzzles.engine.kind import Json
from puzzles.engine.options import Option


def object_schema(options: Iterable[Option]) -> Json:
    return {"type": "object", "properties": {option.name: _schema(option) for option in options}}


def _schema(option: Option) -> Json:
    schema = option_schema(option)
    return {**schema, "enum": list(option.allowed)} if isinstance(option, PerPageOption) else schema
