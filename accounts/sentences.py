"""The words for each sort of notice. A notice stores a key and values, and is worded when read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Sentence:
    #: A whole sentence, with a `{field}` for each value and perhaps `{sender}`.
    template: str
    #: Turns what is stored into what is read, such as milliseconds into a time.
    present: Callable[[Values], Values] = dict


_SENTENCES: dict[str, Sentence] = {}
_UNKNOWN = Sentence("There is news for you")


def define(key: str, template: str, present: Callable[[Values], Values] = dict) -> str:
    """Give a key its words, in a module that is imported when the site starts. Returns the key."""
    _SENTENCES[key] = Sentence(template, present)
    return key


def sentence_for(key: str) -> Sentence:
    return _SENTENCES.get(key, _UNKNOWN)
