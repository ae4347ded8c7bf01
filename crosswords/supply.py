"""The word list that a request supplies: uploaded, pasted or saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from crosswords.engine.reading.reader import Reading, read_list, read_reading_options
from crosswords.uploads import read_upload
from puzzles import slow_work
from puzzles.engine.errors import OptionError

#: A list with fewer characters is read in a few milliseconds.
_QUICKLY_READ = 3000


@dataclass(frozen=True)
class Supply:
    """A list's text, and checked options for reading it."""

    text: str
    options: Mapping[str, str]

    @cached_property
    def reading(self) -> Reading:
        if len(self.text) < _QUICKLY_READ:
            return read_list(self.text, **self.options)
        return slow_work.run(read_list, self.text, **self.options)


def has_words(given: Mapping[str, object]) -> bool:
    return any(given.get(name) not in (None, "") for name in ("file", "words"))


def read_supply(given: Mapping[str, object]) -> Supply:
    """The list in a request's `file`, or else in its `words`."""
    options = read_reading_options(given)
    if (upload := given.get("file")) not in (None, ""):
        return Supply(read_upload(upload), options)
    text = given.get("words", "")
    if not isinstance(text, str):
        raise OptionError("words", "The words must be text, with one entry on each line.")
    return Supply(text, options)
