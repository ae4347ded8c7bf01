"""The words for each sort of notice. A notice stores a key and values, and is worded when read."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from i18n.messages import phrase

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Sentence:
    #: A whole sentence, with a `%(field)s` for each value and perhaps `%(sender)s`.
    template: str
    #: Turns what is stored into what is read, such as milliseconds into a time.
    present: Callable[[Values], Values] = dict


_SENTENCES: dict[str, Sentence] = {}
_UNKNOWN = Sentence(phrase("There is news for you"))
_OLD_TEXTS: list[tuple[re.Pattern[str], Sentence]] = []


def define(
    key: str, template: str, present: Callable[[Values], Values] = dict, *, was: str = ""
) -> str:
    """Give a key its words, in a module that is imported when the site starts. Returns the key.

    `was` matches the English that version 1.0 stored for this news. Its groups are the values.
    """
    _SENTENCES[key] = Sentence(template, present)
    if was:
        _OLD_TEXTS.append((re.compile(was), _SENTENCES[key]))
    return key


def recognise(text: str) -> tuple[Sentence, Values] | None:
    """The sentence and values that stand for a notice which was stored in English."""
    for pattern, sentence in _OLD_TEXTS:
        if match := pattern.fullmatch(text):
            return sentence, match.groupdict()
    return None


def sentence_for(key: str) -> Sentence:
    return _SENTENCES.get(key, _UNKNOWN)
