"""Turn a list's text into words, and keep an account of how it was read."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from crosswords.engine.letters import DOTTED_I_LANGUAGES
from crosswords.engine.puzzle import DIRECTIONS
from crosswords.engine.reading.columns import find_layout
from crosswords.engine.reading.detection import Detection, detect
from crosswords.engine.reading.headings import AUTO, ENTRY, HEADING, count_headings, heading_doubt
from crosswords.engine.reading.rows import (
    ANY_MARK,
    SEPARATORS,
    WORDS_ONLY,
    Row,
    Separator,
    has_letter,
    tidy,
)
from crosswords.engine.settings import MAX_LENGTH, MIN_COUNT
from crosswords.engine.words import Word, WordList
from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, TextOption, read_options

MAX_CHARACTERS = 6_000_000
MAX_LINES = 200_000
MAX_CLUE_LENGTH = 600
MOST_WARNINGS = 20
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}")
_ONE_LINE_OF_WORDS = re.compile(r"[^\n,;\t:]{1,30}(?:[,;\t][^\n,;\t:]{1,30}){2,}+[,;]?")

SEPARATOR = ChoiceOption(
    name="separator",
    label="Between word and clue",
    default=AUTO,
    choices=(
        Choice(AUTO, "Work it out"),
        *(Choice(separator.name, separator.label) for separator in SEPARATORS.values()),
    ),
)
FIRST_ROW = ChoiceOption(
    name="first_row",
    label="First row",
    default=AUTO,
    choices=(Choice(AUTO, "Work it out"), Choice(HEADING, "A heading"), Choice(ENTRY, "An entry")),
)
LANGUAGE = TextOption(name="language", label="Language", default="", max_length=35)
READING_OPTIONS = (SEPARATOR, FIRST_ROW, LANGUAGE)


class Remark(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Reading:
    """`doubts` are where the list could mean something else."""

    separator: Separator
    language: str
    doubts: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    merged: list[Remark] = field(default_factory=list)
    _by_answer: dict[str, Word] = field(default_factory=dict)

    @property
    def words(self) -> list[Word]:
        return list(self._by_answer.values())

    @property
    def without_clues(self) -> int:
        return sum(not word.clue for word in self._by_answer.values())

    def add(self, row: Row, text: str, clue: str) -> None:
        # Cut first, because normalising a long run of accents takes quadratic time.
        clue = unicodedata.normalize("NFC", " ".join(clue.split())[: 3 * MAX_CLUE_LENGTH])
        word = Word.of(text[: 10 * MAX_LENGTH], clue, self.language)
        if problem := self._stray_separator(text, clue) or _problem(text, word):
            self.skipped.append(Remark(row.line, row.text[:60], problem))
        elif (kept := self._by_answer.setdefault(word.answer, word)) is not word:
            self._by_answer[word.answer] = Word(kept.spelling, kept.clue or clue)
            differs = kept.clue and clue and kept.clue != clue
            reason = "A repeat; its first clue was kept." if differs else "A repeat."
            self.merged.append(Remark(row.line, word.shown, reason))

    def _stray_separator(self, text: str, clue: str) -> str:
        if clue or self.separator is WORDS_ONLY or not ANY_MARK.search(text.strip(" \t,;:|")):
            return ""
        return f"It uses another separator than the list’s ({self.separator.label.lower()})."

    def word_list(self) -> WordList:
        """The list to generate from, or OptionError if it cannot make a crossword."""
        skipped = [
            f"Line {line} (“{text}”) was skipped. {reason}"
            for line, text, reason in self.skipped[:MOST_WARNINGS]
        ]
        if len(self._by_answer) < MIN_COUNT:
            problem = "A crossword needs at least two different words, one to a line."
            raise OptionError("words", " ".join([problem, *skipped[:1]]))
        return WordList(self.words, self.language, [*self.doubts, *skipped])


def read_reading_options(given: Mapping[str, object]) -> dict[str, str]:
    options = read_options(READING_OPTIONS, given)
    options["language"] = language = options["language"].strip().lower().replace("_", "-")
    if language and not _LANGUAGE_TAG.fullmatch(language):
        raise OptionError("language", "The language must be a tag such as en, tr or pt-BR.")
    return options


def read_list(
    text: str, *, separator: str = AUTO, first_row: str = AUTO, language: str = ""
) -> Reading:
    """Read a list with options that `read_reading_options` has checked."""
    text = _checked(text)
    if separator in (AUTO, WORDS_ONLY.name) and _ONE_LINE_OF_WORDS.fullmatch(text.strip()):
        text = re.sub("[,;\t]", "\n", text)
    chosen, doubt = detect(text) if separator == AUTO else Detection(SEPARATORS[separator])
    rows = _rows(text, chosen)
    count = count_headings(rows, chosen, first_row)
    headings, entries = rows[:count], _without_repeated_header(rows[count:], rows[:count])
    layout = find_layout(entries, headings[-1] if headings else None)
    reading = Reading(chosen, language, headings=[row.text[:80] for row in headings])
    for row in entries:
        reading.add(row, *layout.pick(row, chosen.delimiter))
    first_row_doubt = heading_doubt(headings, entries) if first_row == AUTO else ""
    doubts = (doubt, layout.doubt, first_row_doubt, _language_doubt(text, language))
    reading.doubts = [each for each in doubts if each]
    return reading


def _checked(text: str) -> str:
    if len(text) > MAX_CHARACTERS or (text := tidy(text)).count("\n") > MAX_LINES:
        raise OptionError(
            "words",
            f"A list may have up to {MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters.",
        )
    return text


def _rows(text: str, separator: Separator) -> list[Row]:
    """Rows that say something, other than the Across and Down of a list copied from a puzzle."""
    rows = [row for row in separator.rows(text) if any(map(str.isalnum, row.text))]
    if separator is WORDS_ONLY:
        return rows
    return [row for row in rows if row.text.strip(":,;").lower() not in DIRECTIONS]


def _without_repeated_header(rows: list[Row], headings: list[Row]) -> list[Row]:
    """Lists that were joined together have their header more than once."""
    headers = {row.text for row in headings if row.has_clue}
    return [row for row in rows if row.text not in headers]


def _problem(text: str, word: Word) -> str:
    if not has_letter(text) or not word.spelling:
        return "Its answer has no letters."
    if word.length > MAX_LENGTH:
        return f"Its answer is over {MAX_LENGTH} letters long. Is the separator missing?"
    if len(word.clue) > MAX_CLUE_LENGTH:
        return f"Its clue is over {MAX_CLUE_LENGTH} characters long."
    return ""


def _language_doubt(text: str, language: str) -> str:
    if language or not re.search("[ıİğĞ]", text):
        return ""
    return (
        "This list looks Turkish. Choose that language "
        f"({DOTTED_I_LANGUAGES[0]}) to keep İ and I apart."
    )
