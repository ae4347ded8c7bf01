"""A request's unknown fields are ignored, and named in the answer's `warnings`.

What a route knows is what its OpenAPI description lists, so no view has to take part.
"""

import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any

from django.urls import path
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.status import is_success

from i18n.messages import phrase
from puzzles.engine.kind import Json

MOST_NAMED = 50
WARNINGS_SCHEMA = {
    "type": "array",
    "items": {"type": "string"},
    "description": "For people. Names each field of the request that was ignored, if any was.",
}
_METHODS = ("POST", "PUT", "PATCH")
_JSON = "application/json"
_QUOTED_LENGTH = 60
#: Read before the view is, in a multipart request.
_CSRF_FIELD = "csrfmiddlewaretoken"
#: The schema generator keeps its place on objects that all threads share.
_describing = threading.Lock()


@dataclass(frozen=True)
class _Form:
    """One of the shapes that a body may take. `kind` is the kind of puzzle that it is for."""

    fields: frozenset[str]
    required: frozenset[str] = frozenset()
    kind: str | None = None


class WarningJSONRenderer(JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        context = renderer_context or {}
        answered = "response" in context and is_success(context["response"].status_code)
        if answered and isinstance(data, dict) and (warnings := _warnings(context["request"])):
            data = {**data, "warnings": [*data.get("warnings", []), *map(str, warnings)]}
        return super().render(data, accepted_media_type, renderer_context)


def _warnings(request: Request) -> list[str]:
    if request.method not in _METHODS or not request.resolver_match:
        return []
    try:
        body = request.data
    except (ParseError, UnsupportedMediaType):
        return []  # Only a route that takes no body gets this far with a broken one.
    if not isinstance(body, Mapping):
        return []
    if not body or not (forms := _forms_of(request.resolver_match.func, request.method)):
        return []
    known = _known_fields(forms, body)
    if not (others := [name for name in body if name not in known and name != _CSRF_FIELD]):
        return []
    elsewhere = frozenset[str]().union(*(form.fields for form in forms))
    # A client that sends every field of every form leaves the unused ones empty.
    ignored = [name for name in others if name not in elsewhere or _is_given(body, name)]
    warnings = [_warning(name, known, elsewhere) for name in ignored[:MOST_NAMED]]
    if (more := len(ignored) - MOST_NAMED) > 0:
        warnings.append(phrase("More fields are not known and were ignored: %(more)s.", more=more))
    return warnings


def _warning(name: str, known: frozenset[str], elsewhere: frozenset[str]) -> str:
    if name in elsewhere:
        return phrase(
            "`%(name)s` was ignored: it is for another kind of puzzle or request.", name=name
        )
    name = name[:_QUOTED_LENGTH]
    if meant := get_close_matches(name.lower(), known, n=1, cutoff=0.75):
        return phrase(
            "`%(name)s` is not a known field, and was ignored. Did you mean `%(meant)s`?",
            name=name,
            meant=meant[0],
        )
    return phrase("`%(name)s` is not a known field, and was ignored.", name=name)


def _known_fields(forms: tuple[_Form, ...], body: Mapping[str, Any]) -> frozenset[str]:
    if len(forms) == 1:
        return forms[0].fields
    by_kind = {form.kind: form.fields for form in forms if form.kind}
    if not by_kind:
        return frozenset[str]().union(*(form.fields for form in forms))
    first = next(iter(by_kind.values()))
    of_kind = by_kind.get(str(body.get("kind")).strip().lower(), first)
    for form in forms:
        # A field that no new puzzle takes, such as `code`, chooses its form whatever the kind.
        choosers = form.required - of_kind
        if not form.kind and choosers and all(_is_given(body, name) for name in choosers):
            return form.fields | first.intersection(*by_kind.values())
    return of_kind


def _is_given(body: Mapping[str, Any], name: str) -> bool:
    return body.get(name) not in (None, "")


@cache
def _forms_of(view: Callable[..., Any], method: str) -> tuple[_Form, ...]:
    """Empty where the answer has no place for warnings. The whole schema would take a second."""
    # Imported late, because REST framework's views, which it needs, load this renderer.
    from drf_spectacular.generators import SchemaGenerator

    with _describing:
        generator = SchemaGenerator(patterns=[path("route/", view)])  # type: ignore[no-untyped-call]
        document = generator.get_schema(public=True)  # type: ignore[no-untyped-call]
    operation = document["paths"].get("/route/", {}).get(method.lower())
    if operation is None or not any(_object_answers(operation, document)):
        return ()
    bodies = operation.get("requestBody", {}).get("content", {}).values()
    forms = [form for body in bodies for form in _forms_in(body["schema"], document)]
    return tuple(dict.fromkeys(forms)) or (_Form(frozenset()),)


def _forms_in(schema: Json, document: Json) -> Iterator[_Form]:
    schema = _resolved(schema, document)
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        for alternative in alternatives:
            yield from _forms_in(alternative, document)
        return
    fields = schema.get("properties", {})
    kinds = fields.get("kind", {}).get("enum", [])
    kind = kinds[0] if len(kinds) == 1 else None
    yield _Form(frozenset(fields), frozenset(schema.get("required", [])), kind)


def _resolved(schema: Json, document: Json) -> Json:
    name = schema.get("$ref", "").rpartition("/")[2]
    return document["components"]["schemas"][name] if name else schema


def _object_answers(operation: Json, document: Json) -> Iterator[Json]:
    """The schemas of its answers that list their fields, as a file such as ipuz does not."""
    for status, answer in operation["responses"].items():
        content = answer.get("content", {}).get(_JSON) if status.startswith("2") else None
        if content and "properties" in (schema := _resolved(content["schema"], document)):
            yield schema


def describe_warnings(result: Json, **_: object) -> Json:
    """Add `warnings` to each answer in the OpenAPI schema that may have them."""
    for operations in result["paths"].values():
        for method, operation in operations.items():
            if method.upper() in _METHODS:
                for schema in _object_answers(operation, result):
                    fields = schema["properties"]
                    warnings = fields.get("warnings", WARNINGS_SCHEMA)
                    schema["properties"] = {**fields, "warnings": warnings}
    return result
