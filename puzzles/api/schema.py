"""OpenAPI descriptions of puzzles and their options, built from the registered kinds."""

from collections.abc import Mapping
from typing import Any

from django.utils import translation
from drf_spectacular.utils import OpenApiParameter, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from i18n.languages import ENGLISH
from i18n.messages import phrase
from puzzles import registry
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import Json
from puzzles.engine.options import ChoiceOption, FlagOption, NumberOption, Option

CODE_PARAMETER = OpenApiParameter(
    "code", str, "path", description="A puzzle code such as `b20x15-k3j9x2`, spelled any way."
)

PUZZLE_SCHEMA = {
    "type": "object",
    "description": "The puzzle as a player may see it. The other fields depend on the kind.",
    "required": ["code", "kind"],
    "properties": {
        "code": {"type": "string", "nullable": True, "description": "Null while sealed."},
        "kind": {"type": "string"},
    },
    "additionalProperties": True,
}


@extend_schema_field(PUZZLE_SCHEMA, component_name="Puzzle")
class PuzzleField(serializers.JSONField):
    pass


class SolutionSerializer(serializers.Serializer[Any]):
    solution = serializers.JSONField(help_text="Its form depends on the kind.")


def fields_of(request: Request) -> Mapping[str, object]:
    """The body of a request whose fields depend on its `kind`."""
    if not isinstance(request.data, Mapping):
        raise RefusalError(phrase("The body must be a JSON object."))
    return {name: request.data[name] for name in request.data}


@translation.override(ENGLISH)
def kind_request_schema(extra: Mapping[str, Json] | None = None) -> Json:
    """A body of `kind`, that kind's options, and any `extra` properties."""
    return {"anyOf": [_request_for(site, extra or {}) for site in registry.sites()]}


def _request_for(site: registry.KindSite, extra: Mapping[str, Json]) -> Json:
    options = {option.name: option_schema(option) for option in site.kind.options}
    kind = {"type": "string", "enum": [site.kind.name]}
    if presets := [preset.name for preset in site.kind.presets]:
        options["preset"] = {"type": "string", "enum": presets, "description": "Default options."}
    return {
        "title": str(site.kind.label),
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": kind, **options, **site.input_fields, **extra},
    }


@translation.override(ENGLISH)
def option_schema(option: Option) -> Json:
    schema: Json = {"type": "string", "description": f"{option.label}. {option.help}".strip()}
    match option:
        case NumberOption():
            schema |= {"type": "integer", "minimum": option.least, "maximum": option.most}
        case ChoiceOption():
            schema["enum"] = [choice.value for choice in option.choices]
        case FlagOption():
            schema["type"] = "boolean"
    return schema if option.default is None else {**schema, "default": option.default}
