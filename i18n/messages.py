"""Whole sentences with named values, worded for each reader only when they are shown.

This module needs no Django, so engines can use it. `makemessages` finds each call of `phrase`,
`counted_phrase` and `phrase_in_context`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Protocol, Self


@dataclass(frozen=True)
class Wording:
    """What finds a message in a catalogue, and the values that fill it."""

    singular: str
    plural: str = ""
    context: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)


class Language(Protocol):
    def template(self, wording: Wording) -> str: ...

    def number(self, value: int | Decimal) -> str: ...


class _English:
    def template(self, wording: Wording) -> str:
        is_plural = wording.plural and wording.values["count"] != 1
        return wording.plural if is_plural else wording.singular

    def number(self, value: int | Decimal) -> str:
        return f"{value:,}"


_ENGLISH = _English()
_readers_language: Language = _ENGLISH


def word_with(language: Language) -> None:
    """Set what `str(message)` asks. The site does so once, as it starts."""
    global _readers_language
    _readers_language = language


class Message(str):
    """English text that can also be worded in the reader's language.

    As with Django's lazy strings, `str(message)` does that, and so do templates, forms and
    f-strings. Comparing, joining and `json.dumps` see the English.
    """

    wording: Wording

    def __new__(cls, wording: Wording) -> Self:
        message = super().__new__(cls, _word(wording, _ENGLISH))
        message.wording = wording
        return message

    def __str__(self) -> str:
        return _word(self.wording, _readers_language)

    def filled(self, **values: object) -> "Message":
        """With its values, for a sentence that was marked apart from them, as in a table."""
        return Message(replace(self.wording, values=values))

    def __getnewargs__(self) -> tuple[Any]:
        return (self.wording,)


def phrase(text: str, /, **values: object) -> Message:
    """Text with a `%(name)s` for each value.

    An `int` or `Decimal` is written as the reader writes numbers, and a list with commas.
    """
    return Message(Wording(text, values=values))


def counted_phrase(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """As `phrase`, in the form that suits `%(count)s`."""
    return Message(Wording(singular, plural, values={"count": count, **values}))


def phrase_in_context(context: str, text: str, /, **values: object) -> Message:
    """As `phrase`, for a short text that other languages must tell from its twin."""
    return Message(Wording(text, context=context, values=values))


def sentences(parts: Iterable[str]) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    values = {f"_{place}": part for place, part in enumerate(filter(None, parts))}
    return Message(Wording(" ".join(f"%({name})s" for name in values), values=values))


def _word(wording: Wording, language: Language) -> str:
    template = language.template(wording) if wording.singular else ""
    if not wording.values:
        return template
    return template % {name: _value(value, language) for name, value in wording.values.items()}


def _value(value: object, language: Language) -> str:
    match value:
        case Message():
            return _word(value.wording, language)
        case int() | Decimal():
            return language.number(value)
        case list() | tuple():
            return ", ".join(_value(item, language) for item in value)
    return str(value)


def worded(data: Any) -> Any:
    """Lists and dicts with each message in the reader's language, ready to be sent as JSON."""
    match data:
        case Message():
            return str(data)
        case dict():
            return {key: worded(value) for key, value in data.items()}
        case list() | tuple():
            return [worded(item) for item in data]
    return data


def dump_message(value: Any) -> Any:
    """A message as JSON that is worded only when it is read. Plain text stays as it is."""
    match value:
        case Message(wording=wording):
            values = {name: dump_message(each) for name, each in wording.values.items()}
            parts = {"plural": wording.plural, "context": wording.context, "values": values}
            return {"key": wording.singular} | {name: part for name, part in parts.items() if part}
        case Decimal():
            return {"decimal": str(value)}
        case list() | tuple():
            return [dump_message(item) for item in value]
    return value if isinstance(value, int) else str(value)


def load_message(stored: Any) -> Any:
    match stored:
        case {"key": key}:
            values = {name: load_message(each) for name, each in stored.get("values", {}).items()}
            plural, context = stored.get("plural", ""), stored.get("context", "")
            return Message(Wording(key, plural, context, values))
        case {"decimal": digits}:
            return Decimal(digits)
        case list():
            return [load_message(item) for item in stored]
    return stored
