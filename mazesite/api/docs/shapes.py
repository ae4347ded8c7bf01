"""A JSON schema, told in words."""

import json
from dataclasses import dataclass
from typing import Any

from puzzles.engine.kind import Json

_BOUNDS = [
    ("minimum", "from {}"),
    ("maximum", "up to {}"),
    ("maxLength", "at most {} characters"),
    ("maxItems", "at most {} items"),
]
_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


@dataclass(frozen=True)
class Shape:
    """A value: its `parts` are an object's fields, or the forms that it may take."""

    name: str
    sort: str
    description: str
    parts: list["Shape"]
    is_field: bool = True
    is_required: bool = False


class Shapes:
    def __init__(self, document: Json) -> None:
        self._named = document["components"]["schemas"]

    def describe(self, schema: Json, name: str = "", **flags: bool) -> Shape:
        schema = self._resolve(schema)
        # Choices are already in the sort, and the generator repeats them as a bulleted list.
        description = schema.get("description", "").partition("* `")[0].strip()
        return Shape(name, self._sort(schema), description, self._parts(schema), **flags)

    def example(self, schema: Json) -> Any:
        """The least that a request needs, as a start for editing."""
        schema = self._resolve(schema)
        for known in ("example", "default"):
            if known in schema:
                return schema[known]
        if forms := _forms(schema):
            return self.example(forms[0])
        if "properties" in schema:
            fields = schema["properties"]
            return {name: self.example(fields[name]) for name in schema.get("required", [])}
        return schema.get("enum", [_BLANKS.get(schema.get("type", ""), {})])[0]

    def _resolve(self, schema: Json) -> Json:
        bases = [self._resolve(base) for base in schema.get("allOf", [])]
        if "$ref" in schema:
            bases.append(self._resolve(self._named[schema["$ref"].rpartition("/")[2]]))
        return {key: value for each in [*bases, schema] for key, value in each.items()}

    def _sort(self, schema: Json) -> str:
        words = [self._type(schema)]
        words += [text.format(schema[key]) for key, text in _BOUNDS if key in schema]
        if schema.get("nullable"):
            words.append("or null")
        if "default" in schema:
            words.append(f"default {json.dumps(schema['default'])}")
        return ", ".join(words)

    def _type(self, schema: Json) -> str:
        if "enum" in schema:
            return " | ".join(map(json.dumps, schema["enum"]))
        if "items" in schema:
            return f"list of {self._type(self._resolve(schema['items']))}"
        if forms := _forms(schema):
            return " or ".join(dict.fromkeys(self._type(self._resolve(each)) for each in forms))
        return str(schema.get("format") or schema.get("type", "anything"))

    def _parts(self, schema: Json) -> list[Shape]:
        if "items" in schema:
            return self._parts(self._resolve(schema["items"]))
        required = schema.get("required", [])
        fields = [
            self.describe(field, name, is_required=name in required)
            for name, field in schema.get("properties", {}).items()
        ]
        forms = [
            self.describe(form, form.get("title", f"Form {number}"), is_field=False)
            for number, form in enumerate(_forms(schema), start=1)
        ]
        return fields + [form for form in forms if form.parts]


def _forms(schema: Json) -> list[Json]:
    return list(schema.get("anyOf") or schema.get("oneOf") or [])
