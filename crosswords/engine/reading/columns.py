"""Decide which cells of a row are its word and its clue: by a column's name, or else its cells."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from crosswords.engine.reading.names import MOST_COLUMNS, Role, named_columns, roles_of
from crosswords.engine.reading.rows import Row, has_letter
from i18n.messages import phrase, sentences

SAMPLE_ROWS = 400
NUMBER = re.compile(r"[-+#(\[]?\d++(?:[.,]\d++)*+(?:e-?\d+)? ?%?[)\]]?")
_SERIAL = re.compile(r"([^\s\d]{1,12})\d+")
_LINK_FILE_OR_DATE = re.compile(
    r"https?://\S+|\S+\.(?:jpe?g|png|gif|svg|webp|mp3|ogg|wav)"
    r"|\d+[-/.]\d+[-/.]\d+(?:[ T][\d:.Z+]+)?"
)
_RANDOM_ID = re.compile(r"(?=\S*[\d!#$%&*+<=>@^_`{|}~])[!-~]{8,}|(?=\S*\d)[0-9a-f]{6,}")
_PART_OF_SPEECH = re.compile(r"\(?(?:n|v|adj|adv|prep|noun|verb|adjective|adverb|[abc][12])\.?\)?")
_HASHTAGS = re.compile(r"(?:#\w++ ?)++")
_NOT_SPELLING = re.compile(r"[\s!-/:-@\[-`{-~‘-”\u0300-\u036f]+")
_HOW_TO_CHOOSE = phrase("To choose others, name them “word” and “clue” in a header row.")


@dataclass(frozen=True)
class Layout:
    """If the clue `runs_on`, the cells after it are its own text, cut at its commas."""

    word: int
    clue: int | None
    runs_on: bool
    doubt: str = ""
    #: Says which columns were left out, where that was no guess.
    note: str = ""
    #: Whether a bare number in the clue's place is a score.
    scored: bool = False

    def pick(self, row: Row, delimiter: str) -> tuple[str, str]:
        word = "".join(row.cells[self.word : self.word + 1])
        if self.clue is None:
            return word, ""
        cells = row.cells[self.clue : None if self.runs_on else self.clue + 1]
        while cells and not cells[-1].strip():
            cells.pop()
        clue = delimiter.join(cells)
        return word, "" if self.scored and NUMBER.fullmatch(clue.strip()) else clue


@dataclass(frozen=True)
class _Column:
    at: int
    name: str
    #: Those that are not empty.
    cells: list[str]

    def __str__(self) -> str:
        return f"“{self.name[:40]}”" if self.name else f"{self.at + 1} (“{self.cells[0][:40]}”)"

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) >= len(self.cells)

    @cached_property
    def has_letters(self) -> bool:
        return any(map(has_letter, self.cells))

    @cached_property
    def holds_numbers(self) -> bool:
        return self.mostly(NUMBER.fullmatch)

    @cached_property
    def holds_ids(self) -> bool:
        """Ids are all made alike, which formulas such as H2O and CO2 are not."""
        stems = {serial and serial[1] for serial in map(_SERIAL.fullmatch, self.cells)}
        lengths = [len(cell) for cell in self.cells]
        alike = max(lengths) - min(lengths) <= 1 and self.mostly(_RANDOM_ID.fullmatch)
        serial = len(stems) == 1 and None not in stems
        return (len(lengths) > 1 and (alike or serial)) or self.mostly(_LINK_FILE_OR_DATE.fullmatch)

    @cached_property
    def holds_text(self) -> bool:
        is_detail = self.holds_ticks or roles_of([self.name]) == [Role.DETAIL]
        is_detail = is_detail or (self.at > 1 and all(map(_HASHTAGS.fullmatch, self.cells)))
        return not (self.holds_numbers or self.holds_ids or is_detail)

    @cached_property
    def holds_ticks(self) -> bool:
        """As a spreadsheet saves its tick boxes."""
        return len(self.cells) > 2 and set(self.cells) <= {"TRUE", "FALSE", "True", "False"}

    @cached_property
    def holds_labels(self) -> bool:
        """A few values over and over, such as topics."""
        repeats = 2 * len(set(self.cells)) <= len(self.cells)
        return repeats or all(_PART_OF_SPEECH.fullmatch(cell.lower()) for cell in self.cells)

    @cached_property
    def is_numbering(self) -> bool:
        return self.cells[:9] == [str(number) for number in range(1, 10)][: len(self.cells)]

    @cached_property
    def words_in_a_cell(self) -> float:
        return median(len(cell.split()) for cell in self.cells)


class _Table:
    """The first rows of a list, by column."""

    def __init__(self, rows: Sequence[Row], header: Row | None, delimiter: str) -> None:
        self.rows = [row.cells[:MOST_COLUMNS] for row in rows[:SAMPLE_ROWS]]
        self.names = _aligned(header.cells, self.rows) if header else []
        self.delimiter = delimiter
        self.columns: dict[int, _Column] = {}
        for at in range(max(map(len, self.rows), default=0)):
            if cells := [cell for row in self.rows if (cell := _cell(row, at).strip())]:
                self.columns[at] = _Column(at, _cell(self.names, at).strip(), cells)

    def text_columns(self, *, but: int | None) -> list[_Column]:
        return [each for each in self.columns.values() if each.holds_text and each.at != but]

    def has_column_after(self, at: int) -> bool:
        """A comma in a typed clue is followed by a space; one between columns is not."""
        if "".join(self.names[at + 1 :]).strip():
            return True
        longer = [row for row in self.rows if "".join(row[at + 1 :]).strip()]
        if not longer or any(row[at + 1].startswith(" ") for row in longer):
            return False
        if self.delimiter == "\t":  # Several tabs may only be there to line the clues up.
            return any(row[at].strip() for row in longer)
        after = self.columns.get(at + 1)
        if after and not after.holds_text:
            return 2 * len(longer) >= len(self.rows)
        return all(len(row) > at + 1 for row in self.rows)

    def echoes(self, column: _Column, word: int) -> bool:
        same = sum(same_letters(_cell(row, column.at), _cell(row, word)) for row in self.rows)
        return same > 0.8 * len(self.rows)

    def label(self, at: int) -> str:
        return str(self.columns.get(at, at + 1))


def find_layout(rows: Sequence[Row], header: Row | None, delimiter: str = "") -> Layout:
    table = _Table(rows, header, delimiter)
    named_word, named_clue = named_columns(table.names)
    word = _word_column(table, named_clue) if named_word is None else named_word
    clue = _clue_column(table, word, named_word) if named_clue is None else named_clue
    if clue is None:
        return _without_clues(table, word)
    if named_word is None and named_clue is None and _clues_come_first(table, word, clue):
        word, clue = clue, word
    runs_on = word < clue and not table.has_column_after(clue)
    unused = _unused(table, word, clue, runs_on=runs_on)
    left_out = phrase("These columns were left out: %(unused)s.", unused=unused) if unused else ""
    if named_word is not None and named_clue is not None:
        return Layout(word, clue, runs_on, note=left_out)
    doubt = ""
    if unused:
        chosen = phrase(
            "The list has more than two columns. The answers are from column %(word)s and "
            "the clues from column %(clue)s.",
            word=table.label(word),
            clue=table.label(clue),
        )
        doubt = sentences([chosen, left_out, _HOW_TO_CHOOSE])
    elif clue < word and named_word is None and named_clue is None:
        doubt = phrase("The second column was read as the answers, because the first is longer.")
    return Layout(word, clue, runs_on, doubt)


def same_letters(one: str, other: str) -> bool:
    """Whether two texts differ only in case, accents, spaces and punctuation."""
    if not other or len(other) > 2 * len(one) + 4:
        return False
    return _letters(one) == _letters(other) != ""


def _letters(text: str) -> str:
    # Only Latin, Greek and Cyrillic accents go: in other scripts a mark makes another word.
    decomposed = unicodedata.normalize("NFKD", text[:200].casefold())
    return decomposed if decomposed.isalpha() else _NOT_SPELLING.sub("", decomposed)


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _aligned(names: list[str], rows: list[list[str]]) -> list[str]:
    """A header may have no cell above the rows' numbers."""
    unnamed = all(len(row) > len(names) and not has_letter(row[0]) for row in rows)
    return ["", *names] if unnamed and has_letter(names[0]) else names


def _word_column(table: _Table, clue: int | None) -> int:
    lettered = [each for each in table.columns.values() if each.has_letters and each.at != clue]
    columns = [each for each in lettered if each.holds_text] or lettered
    if not columns:
        return 1 if clue == 0 else 0
    if clue is not None:
        return min(columns, key=lambda each: (each.holds_labels, each.words_in_a_cell)).at
    while len(columns) > 2 and columns[0].holds_labels and table.has_column_after(columns[1].at):
        del columns[0]
    return columns[0].at


def _clue_column(table: _Table, word: int, named_word: int | None) -> int | None:
    columns = [each for each in table.text_columns(but=word) if not table.echoes(each, word)]
    columns = [each for each in columns if each.has_letters] or columns
    # What follows the last real column is the rest of its text.
    last = next((c.at for c in columns if c.at > word and not table.has_column_after(c.at)), None)
    columns = [each for each in columns if last is None or each.at <= last]
    columns = [each for each in columns if not each.holds_labels] or columns
    if named_word is not None:
        columns.sort(key=lambda each: -each.words_in_a_cell)
    return columns[0].at if columns else None


def _without_clues(table: _Table, word: int) -> Layout:
    """No column is all clues, but a few may stand among scores, or below the rows sampled."""
    after = table.columns.get(word + 1)
    mixed = after is None or (after.holds_numbers and after.has_letters)
    doubt = ""
    if unused := _unused(table, word, word, runs_on=False):
        doubt = phrase(
            "These columns seem to hold scores, ids or the answers again, and were not "
            "read as clues: %(unused)s. To use one all the same, name it “clue” in a "
            "header row.",
            unused=unused,
        )
    runs_on = not table.has_column_after(word + 1)
    return Layout(word, word + 1 if mixed else None, runs_on, doubt, scored=bool(after))


def _clues_come_first(table: _Table, first: int, second: int) -> bool:
    one, other = table.columns.get(first), table.columns[second]
    if one is None or other.holds_labels or not other.has_letters:
        return False
    return other.words_in_a_cell <= 2 and one.words_in_a_cell >= other.words_in_a_cell + 1.5


def _unused(table: _Table, word: int, clue: int, *, runs_on: bool) -> str:
    """The other columns that say something, as a list to show."""
    unused = [
        str(column)
        for at, column in table.columns.items()
        if at not in (word, clue)
        and not (runs_on and at > clue)
        and not (column.is_numbering and at < word)
    ]
    return ", ".join([*unused[:6], "…"] if len(unused) > 6 else unused)
