"""JSON request bodies, within limits."""

import json
import math
from collections.abc import Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from i18n import languages
from i18n.messages import phrase

MAX_DEPTH = 16
_TOO_DEEP = phrase("JSON may be nested at most %(most)s deep.", most=MAX_DEPTH)


class BoundedJSONParser(JSONParser):
    """Views get an object of modest depth whose numbers are all finite."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = json.loads(stream.read(), parse_float=_finite, parse_constant=_finite)
        except RecursionError as error:
            raise ParseError(_TOO_DEEP) from error
        except ValueError as error:
            raise ParseError(_not_json(error)) from error
        if not isinstance(body, dict):
            raise ParseError(phrase('The body must be a JSON object, such as {"code": "…"}.'))
        _check_depth(body)
        return body


def _not_json(error: ValueError) -> str:
    if languages.active() == languages.ENGLISH:
        return f"The body is not valid JSON: {error}"
    # Python gives the cause in English alone, so other readers are told only where it is.
    if isinstance(error, json.JSONDecodeError):
        return phrase(
            "The body is not valid JSON. Look at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
    return phrase("The body is not valid JSON. Check its encoding and its numbers.")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ParseError(phrase("The body is not valid JSON: a number is out of range"))
    return number


def _check_depth(body: dict[str, Any]) -> None:
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in {dict, list}
        ]
        if not level:
            return
    raise ParseError(_TOO_DEEP)
