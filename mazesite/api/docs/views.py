import json
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator

from mazesite.api.docs.shapes import Shapes
from puzzles.engine.kind import Json

_JSON = "application/json"


@require_safe
@ensure_csrf_cookie
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs/reference.html", _contents())


@cache
def _contents() -> dict[str, Any]:
    document = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    shapes = Shapes(document)
    topics: dict[str, list[Json]] = {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            entry = {"path": path, "method": method.upper(), **_describe(operation, shapes)}
            topics.setdefault(operation["tags"][0], []).append(entry)
    return {
        "topics": sorted(topics.items()),
        "error": shapes.describe(document["components"]["schemas"]["Error"]),
    }


def _describe(operation: Json, shapes: Shapes) -> Json:
    body = operation.get("requestBody", {}).get("content", {}).get(_JSON, {}).get("schema")
    answers = operation["responses"].items()
    return {
        **operation,
        "needs_sign_in": {} not in operation.get("security", [{}]),
        "parameters": [_parameter(each, shapes) for each in operation.get("parameters", [])],
        "body": body and shapes.describe(body),
        "example": body and json.dumps(shapes.example(body)),
        "answers": [_answer(status, each, shapes) for status, each in answers if status != "4XX"],
    }


def _parameter(parameter: Json, shapes: Shapes) -> object:
    schema = {"description": parameter.get("description", ""), **parameter["schema"]}
    return shapes.describe(schema, parameter["name"], is_required=parameter.get("required", False))


def _answer(status: str, response: Json, shapes: Shapes) -> Json:
    content = response.get("content", {})
    shape = shapes.describe(content[_JSON]["schema"]) if _JSON in content else None
    return {"status": status, "types": ", ".join(content) or "no body", "shape": shape}
