"""The word list that a request supplies: uploaded, pasted or saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from crosswords.engine.reading.reader import Reading, read_list, read_reading_options
from i18n.messages import phrase
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.uploads.reading import read_upload

#: A list with fewer characters is read in a few milliseconds.
_QUICKLY_READ = 3000


@dataclass(frozen=True)
class Supply:
    """A list's text, and checked options for reading it."""

    text: str
    options: Mapping[str, Any]
    #: What was doubtful, or left out, in reading the file that the text came from.
    file_warnings: Sequence[str] = ()

    @cached_property
    def reading(self) -> Reading:
        if len(self.text) < _QUICKLY_READ:
            reading = read_list(self.text, **self.options)
        else:
            reading = slow_work.run(read_list, self.text, **self.options)
        reading.doubts[:0] = self.file_warnings
        return reading


def has_words(given: Mapping[str, object]) -> bool:
    return any(given.get(name) not in (None, "") for name in ("file", "words"))


def read_supply(given: Mapping[str, object]) -> Supply:
    """The list in a request's `file`, or else in its `words`."""
    options = read_reading_options(given)
    if (file := given.get("file")) not in (None, ""):
        upload = read_upload(file, given.get("encoding"))
        return Supply(upload.text, options, upload.warnings)
    text = given.get("words", "")
    if not isinstance(text, str):
        raise OptionError("words", phrase("The words must be text, with one entry on each line."))
    return Supply(text, options)
