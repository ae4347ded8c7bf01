"""Decide which cells of a row are its word and its clue."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from crosswords.engine.reading.headings import Columns, named_columns
from crosswords.engine.reading.rows import Row, has_letter

SAMPLE_ROWS = 400


@dataclass(frozen=True)
class Layout:
    """If the clue `runs_on`, the cells after it are its own text, cut at its commas."""

    word: int
    clue: int
    runs_on: bool
    doubt: str = ""

    def pick(self, row: Row, delimiter: str) -> tuple[str, str]:
        cells = row.cells[self.clue : None if self.runs_on else self.clue + 1]
        while cells and not cells[-1].strip():
            cells.pop()
        return "".join(row.cells[self.word : self.word + 1]), delimiter.join(cells)


def find_layout(rows: Sequence[Row], header: Row | None) -> Layout:
    rows = rows[:SAMPLE_ROWS]
    # Columns that are empty or hold only numbering are passed over.
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if has_letter(cell)})
    word, clue = named_columns(header.cells) if header else Columns(None, None)
    if header and word is not None and word in used and clue is not None:
        return Layout(word, clue, runs_on=not "".join(header.cells[clue + 1 :]).strip())
    first = used[0] if used else 0
    second = used[1] if len(used) > 1 else first + 1
    if _clues_come_first(rows, first, second):
        doubt = "The second column was read as the answers, because the first is longer."
        return Layout(second, first, runs_on=False, doubt=doubt)
    if _has_more_columns(rows, second):
        doubt = (
            "The list has more than two columns, and only the first two were used. "
            "To choose others, name them “word” and “clue” in a header row."
        )
        return Layout(first, second, runs_on=False, doubt=doubt)
    return Layout(first, second, runs_on=True)


def _clues_come_first(rows: Sequence[Row], first: int, second: int) -> bool:
    full = [row.cells for row in rows if len(row.cells) > second]
    if not full:
        return False
    lengths = [median(len(cells[at].split()) for cells in full) for at in (first, second)]
    return lengths[0] > 2 and lengths[1] == 1


def _has_more_columns(rows: Sequence[Row], clue: int) -> bool:
    """A comma in a typed clue is followed by a space; one between columns is not."""
    if not all(len(row.cells) > clue + 1 for row in rows):
        return False
    extras = [cell for row in rows if (cell := row.cells[clue + 1]).strip()]
    return bool(extras) and not any(cell.startswith(" ") for cell in extras)
