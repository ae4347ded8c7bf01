"""Turn a list's text into words, and keep an account of how it was read."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from crosswords.engine.languages import TAGS_BY_NAME
from crosswords.engine.reading.anki import Export, read_export
from crosswords.engine.reading.cards import (
    in_paragraphs,
    on_two_lines,
    run_together,
    words_to_a_line,
)
from crosswords.engine.reading.columns import find_layout, same_letters
from crosswords.engine.reading.detection import commonest_sign, detect
from crosswords.engine.reading.doubts import Picked, entry_doubts, language_doubt, numbers_note
from crosswords.engine.reading.headings import (
    AUTO,
    ENTRY,
    HEADING,
    ends_in_total,
    names_columns,
    part_headings,
)
from crosswords.engine.reading.rows import (
    ANY_MARK,
    NOTE,
    OTHER,
    SEPARATORS,
    WORDS_ONLY,
    Row,
    Separator,
    has_letter,
    own_separator,
    printable,
    tidy,
)
from crosswords.engine.settings import MAX_LENGTH, MIN_COUNT
from crosswords.engine.words import Word, WordList
from i18n.messages import Message, phrase, phrase_in_context, sentences
from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, FlagOption, TextOption, read_options
from puzzles.engine.spreadsheets import is_spreadsheet_error

MAX_CHARACTERS = 6_000_000
MAX_LINES = 200_000
MAX_CLUE_LENGTH = 600
MOST_WARNINGS = 20
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}")

SEPARATOR = ChoiceOption(
    name="separator",
    label=phrase("Between word and clue"),
    default=AUTO,
    choices=(
        Choice(AUTO, phrase_in_context("separator or heading", "Work it out")),
        *(Choice(separator.name, separator.label) for separator in SEPARATORS.values()),
        Choice(OTHER, phrase("Another sign, such as //")),
    ),
)
FIRST_ROW = ChoiceOption(
    name="first_row",
    label=phrase("First row"),
    default=AUTO,
    choices=(
        Choice(AUTO, phrase_in_context("separator or heading", "Work it out")),
        Choice(HEADING, phrase("A heading")),
        Choice(ENTRY, phrase("An entry")),
    ),
)
LANGUAGE = TextOption(name="language", label=phrase("Language"), default="", max_length=35)
DROP_ACCENTS = FlagOption(
    name="drop_accents",
    label=phrase("Drop accents in the grid"),
    help=phrase("École becomes ECOLE, as in French crosswords. Clues keep their accents."),
    default=False,
)
READING_OPTIONS = (SEPARATOR, FIRST_ROW, LANGUAGE, DROP_ACCENTS)


class Remark(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Reading:
    """`doubts` are where the list could mean something else. `notes` say what else was done."""

    separator: Separator
    language: str
    doubts: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    merged: list[Remark] = field(default_factory=list)
    _by_answer: dict[str, Word] = field(default_factory=dict)
    #: Lines that were used without some part of them.
    trimmed: list[Remark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: The headings that are more than the names of the word and clue columns.
    titles: list[Remark] = field(default_factory=list)
    drop_accents: bool = False

    @property
    def words(self) -> list[Word]:
        return list(self._by_answer.values())

    @property
    def without_clues(self) -> int:
        return sum(not word.clue for word in self._by_answer.values())

    def add(self, row: Row, text: str, clue: str) -> bool:
        """False if the row had to be skipped."""
        # Cut first, because normalising a long run of accents takes quadratic time.
        clue = unicodedata.normalize("NFC", " ".join(clue.split())[: 3 * MAX_CLUE_LENGTH])
        bare = _without_notes(text)
        word = Word.of(bare[: 10 * MAX_LENGTH], clue, self.language, drop_accents=self.drop_accents)
        problem = _comment(row, text) or self._stray_separator(bare, clue) or _problem(bare, word)
        if problem:
            self.skipped.append(Remark(row.line, row.text[:60], problem))
            return False
        if bare != text:
            self.trimmed.append(
                Remark(row.line, text.strip()[:60], phrase("Its brackets were left out."))
            )
        if reason := _clue_problem(bare, clue):
            self.trimmed.append(Remark(row.line, row.text[:60], reason))
            word = Word(word.spelling)
        if (kept := self._by_answer.setdefault(word.answer, word)) is not word:
            self._by_answer[word.answer] = Word(kept.spelling, kept.clue or word.clue)
            differs = kept.clue and word.clue and kept.clue != word.clue
            reason = (
                phrase("A repeat; its first clue was kept.") if differs else phrase("A repeat.")
            )
            self.merged.append(Remark(row.line, word.shown, reason))
        return True

    def _stray_separator(self, text: str, clue: str) -> str:
        if clue or self.separator is WORDS_ONLY or not ANY_MARK.search(text.strip(" \t,;:|")):
            return ""
        return phrase(
            "It uses another separator than the list’s (%(label)s).", label=self.separator.label
        )

    def word_list(self) -> WordList:
        """The list to generate from, or OptionError if it cannot make a crossword."""
        skipped = _told(self.skipped, phrase("Line %(line)s (“%(text)s”) was skipped. %(reason)s"))
        if len(self._by_answer) < MIN_COUNT:
            problem = phrase("A crossword needs at least two different words, one to a line.")
            raise OptionError("words", sentences([problem, *skipped[:1]]))
        others = sorted([*self.titles, *self.trimmed, *self.merged])
        warnings = [*self.doubts, *skipped, *self.notes]
        warnings += _told(others, phrase("Line %(line)s (“%(text)s”): %(reason)s"))
        return WordList(self.words, self.language, warnings, self.drop_accents)


def read_reading_options(given: Mapping[str, object]) -> dict[str, Any]:
    options = read_options(READING_OPTIONS, given)
    language = options["language"].strip().lower().replace("_", "-")
    options["language"] = language = TAGS_BY_NAME.get(language, language)
    if language and not _LANGUAGE_TAG.fullmatch(language):
        problem = phrase(
            "The language must be a name such as French, or a tag such as en, tr or pt-BR."
        )
        raise OptionError("language", problem)
    return options


def read_list(
    text: str,
    *,
    separator: str = AUTO,
    first_row: str = AUTO,
    language: str = "",
    drop_accents: bool = False,
) -> Reading:
    """Read a list with options that `read_reading_options` has checked."""
    export = read_export(_within_limits(text))
    text, chosen, doubt = _separated(export, separator)
    rows = export.fields_of(chosen.written_rows(_within_limits(text)))
    if first_row == AUTO and export.is_from_anki and rows and not names_columns(rows[0].cells, []):
        first_row = ENTRY  # Anki writes no titles.
    parts = part_headings(rows, chosen, first_row)
    header = next(chosen.rows(export.column_names)) if export.column_names else parts.header
    layout = find_layout(parts.entries, header, chosen.delimiter)
    entries = [Picked(row, *layout.pick(row, chosen.delimiter)) for row in parts.entries]

    reading = Reading(chosen, language, drop_accents=drop_accents)
    total = entries.pop().row if ends_in_total([entry.row for entry in entries[-2:]]) else None
    used = [entry for entry in entries if reading.add(*entry)]
    if total:
        reading.skipped.append(
            Remark(total.line, total.text[:60], phrase("It is the table’s total."))
        )
    doubts = [doubt, layout.doubt, parts.doubt, language_doubt(text, language), export.doubt]
    reading.doubts = list(filter(None, [*doubts, *entry_doubts(used)]))
    reading.notes = list(filter(None, [*export.notes, layout.note, numbers_note(text, used)]))
    reading.headings = [*export.header_lines, *(row.text[:80] for row in parts.headings)]
    reading.titles = [
        Remark(row.line, row.text[:60], phrase("It was left out as a heading."))
        for row in parts.titles
    ]
    return reading


def _within_limits(text: str) -> str:
    if len(text) > MAX_CHARACTERS or (text := printable(text)).count("\n") > MAX_LINES:
        raise OptionError(
            "words",
            phrase(
                "A list may have up to %(lines)s lines and %(characters)s characters.",
                lines=MAX_LINES,
                characters=MAX_CHARACTERS,
            ),
        )
    return text


def _separated(export: Export, choice: str) -> tuple[str, Separator, str]:
    """The text with one entry on each line, what parts its words from its clues, and any doubt."""
    text = tidy(export.text)
    if choice == WORDS_ONLY.name:
        return words_to_a_line(text), WORDS_ONLY, ""
    if choice == AUTO and export.separator:
        return text, export.separator, ""
    cards = None if export.html else run_together(text)
    if cards and choice in (AUTO, cards.separator.name):
        return cards
    if choice == AUTO:
        text = words_to_a_line(text)
        return in_paragraphs(text) or on_two_lines(text) or (text, *detect(export.plain(text)))
    if choice != OTHER:
        return text, SEPARATORS[choice], ""
    if sign := commonest_sign(text):
        return text, own_separator(sign), ""
    problem = phrase(
        "No other sign was found. Name yours on the first line, as in “#separator:means”."
    )
    raise OptionError("separator", problem)


def _without_notes(text: str) -> str:
    bare = NOTE.sub("", text)
    return bare if bare == text or has_letter(bare) else text


def _is_error(cell: str) -> bool:
    """A hashtag, or a colour such as #FF0000, may well be meant."""
    return "#" in cell and is_spreadsheet_error(cell) and not cell.strip()[1:].isalnum()


def _comment(row: Row, text: str) -> str:
    if _is_error(text) and row.has_clue:
        return phrase("Its answer is a spreadsheet’s error message.")
    is_comment = row.text.startswith("#") and (row.text[1:2] in "# " or not row.has_clue)
    return phrase("It starts with #, so it is a comment.") if is_comment else ""


def _clue_problem(text: str, clue: str) -> str:
    if same_letters(text, clue):
        return phrase("Its clue is the answer itself, so the word goes in the word bank.")
    if _is_error(clue):
        return phrase(
            "Its clue is a spreadsheet’s error message, so the word goes in the word bank."
        )
    return ""


def _problem(text: str, word: Word) -> str:
    if not has_letter(text) or not word.spelling:
        return phrase("Its answer has no letters.")
    if word.length > MAX_LENGTH:
        return phrase(
            "Its answer is over %(most)s letters long. Is the separator missing?", most=MAX_LENGTH
        )
    if len(word.clue) > MAX_CLUE_LENGTH:
        return phrase("Its clue is over %(most)s characters long.", most=MAX_CLUE_LENGTH)
    return ""


def _told(remarks: Sequence[Remark], sentence: Message) -> list[str]:
    told: list[str] = [sentence.filled(**remark._asdict()) for remark in remarks[:MOST_WARNINGS]]
    more = len(remarks) - len(told)
    return [*told, phrase("Further lines like those: %(more)s.", more=more)] if more else told
