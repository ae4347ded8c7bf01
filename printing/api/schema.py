"""OpenAPI descriptions of what may be ordered, built from the options themselves."""

from collections.abc import Iterable, Iterator

from printing.engine.options import (
    CHAPTER_OPTIONS,
    COUNT,
    MOST_CHAPTERS,
    MOST_PUZZLES,
    ORDER_OPTIONS,
    SELECTION_OPTIONS,
    PerPageOption,
)
from printing.engine.recipes import last_name
from printing.wishes import field_name
from puzzles import registry
from puzzles.api.schema import option_schema
from puzzles.engine.kind import Json
from puzzles.engine.options import Option, TextOption
from puzzles.uploads.reading import ENCODING_SCHEMA

_CODES = {
    "description": "A list of codes; or text or an uploaded file with one on each line.",
    "anyOf": [
        {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": MOST_PUZZLES},
        {"type": "string"},
    ],
}
_FILE = {
    "type": "string",
    "format": "binary",
    "description": "The list as a TXT, CSV, TSV or XLSX file, in a multipart request.",
}


def object_schema(options: Iterable[Option]) -> Json:
    return {"type": "object", "properties": {option.name: _schema(option) for option in options}}


def order_schema() -> Json:
    """New puzzles of any one kind, chapters, or a list of codes."""
    own = {option.name: _schema(option) for option in ORDER_OPTIONS}
    kinds = [
        _body(site.kind.plural, "kind", dict(_fields(site)) | own) for site in registry.sites()
    ]
    listed = {name: schema for name, schema in own.items() if name != COUNT.name}
    looks = {option.name: _schema(option) for option in registry.looks()}
    book = _body("A book", "chapters", {"chapters": _chapters(), **listed, **looks})
    return {"anyOf": [*kinds, book, *_list_bodies(listed | looks)]}


def _chapters() -> Json:
    own = {option.name: _schema(option) for option in (*CHAPTER_OPTIONS, *SELECTION_OPTIONS)}
    forms = [_object("A chapter of codes", {"codes": _CODES, **own})]
    for site in registry.sites():
        looks = {option.name for option in site.kind.looks}
        fields = {name: schema for name, schema in _fields(site) if name not in looks}
        if presets := [preset.name for preset in site.kind.presets]:
            fields["preset"] = {"type": "string", "enum": presets}
        forms.append(_object(site.kind.plural, {**fields, "count": _schema(COUNT), **own}))
    return {
        "type": "array",
        "items": {"anyOf": forms},
        "minItems": 1,
        "maxItems": MOST_CHAPTERS,
        "description": "With these, or a `printer`, front matter is on unless it is turned off.",
    }


def code_list_schema() -> Json:
    return {"anyOf": _list_bodies({})}


def _list_bodies(others: Json) -> list[Json]:
    shared = {"encoding": ENCODING_SCHEMA, **others}
    return [
        _body("A list of codes", "codes", {"codes": _CODES, **shared}),
        _body("A file of codes", "file", {"file": _FILE, **shared}),
    ]


def _body(title: str, required: str, properties: Json) -> Json:
    return {**_object(title, properties), "required": [required]}


def _object(title: str, properties: Json) -> Json:
    return {"title": title, "type": "object", "properties": properties}


def _fields(site: registry.KindSite) -> Iterator[tuple[str, object]]:
    kind = site.kind
    yield "kind", {"type": "string", "enum": [kind.name]}
    yield from ((field_name(kind, name), schema) for name, schema in site.input_fields.items())
    yield from ((option.name, _schema(option)) for option in kind.looks)
    for option in kind.options:
        schema = _schema(option)
        bare = {key: value for key, value in schema.items() if key != "default"}
        several = {"type": "array", "items": bare, "description": "Several, which take turns."}
        yield (
            field_name(kind, option.name),
            {"anyOf": [schema, several]} if option.mixes else schema,
        )
        if option.ramps:
            yield last_name(option), {**bare, "description": f"Ramps `{option.name}` to this."}


def _schema(option: Option) -> Json:
    schema = option_schema(option)
    if isinstance(option, TextOption):
        schema["maxLength"] = option.max_length
    return {**schema, "enum": list(option.allowed)} if isinstance(option, PerPageOption) else schema
