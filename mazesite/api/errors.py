"""Every API error has one shape: `code`, `detail`, and `fields` where a field is at fault."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.core import exceptions as django_errors
from django.http import Http404
from rest_framework import exceptions as api_errors
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.views import exception_handler

from accounts.pupils import HasPupilsError
from accounts.visitors import NotSignedInError
from i18n.messages import worded
from puzzles.engine.errors import RefusalError, SignInRequiredError

ERROR_SCHEMA = {
    "type": "object",
    "required": ["code", "detail"],
    "properties": {
        "code": {"type": "string", "description": "What went wrong, for programs."},
        "detail": {"type": "string", "description": "What to change, for people."},
        "fields": {
            "type": "object",
            "additionalProperties": {"type": "array", "items": {"type": "string"}},
        },
    },
}


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, SignInRequiredError | NotSignedInError):
        body = {"code": SignInRequiredError.code, "detail": str(error)}
        return Response(body, status=401, headers={"WWW-Authenticate": "Bearer"})
    if isinstance(error, HasPupilsError):
        return Response({"code": "has_pupils", "detail": str(error)}, status=409)
    if isinstance(error, RefusalError):
        fields = {"fields": {error.field: [error.detail]}} if error.field else {}
        refusal = {"code": error.code, "detail": error.detail, **fields, **error.extra}
        return Response(worded(refusal), status=error.status)
    if isinstance(error, django_errors.ValidationError | api_errors.ValidationError):
        return Response(_invalid(as_serializer_error(error)), status=400)
    if isinstance(error, Http404):
        error = api_errors.NotFound()
    response = exception_handler(error, context)
    if response is not None:
        detail = response.data["detail"]
        response.data = {"code": detail.code, "detail": str(detail)}
    return response


def _invalid(problems: Mapping[str, Any]) -> dict[str, Any]:
    fields = {name: list(_messages(nested)) for name, nested in problems.items()}
    general = fields.pop("non_field_errors", [])
    named = [f"{name}: {messages[0]}" for name, messages in fields.items()]
    body = {"code": "invalid", "detail": " ".join(general + named)}
    return {**body, "fields": fields} if fields else body


def _messages(nested: object) -> Iterator[str]:
    if isinstance(nested, Mapping):
        nested = list(nested.values())
    if isinstance(nested, list):
        for item in nested:
            yield from _messages(item)
    else:
        yield str(nested)


def describe_errors(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """Add the error answer to every operation of the OpenAPI schema."""
    result["components"].setdefault("schemas", {})["Error"] = ERROR_SCHEMA
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "Refused.", "content": content}
    return result
