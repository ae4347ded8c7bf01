"""What must be known of each puzzle to arrange a book, and the warnings that follow from it."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from i18n.messages import phrase
from printing.engine.design import MM, Design

#: The least cell, in millimetres, in which a pencil can draw a line, or write a character.
PENCIL_MM = 3.0
WRITING_MM = 4.5
#: A key is only read, so its cells may be this much smaller.
_KEY_SHARE = 0.4


class Entry(NamedTuple):
    position: int
    code: str
    kind: str
    fingerprint: str
    difficulty: int
    own_pages: int = 0
    key_own_pages: int = 0
    #: In points, or 0 where there is none.
    cell: float = 0
    key_cell: float = 0
    lettered: bool = False
    paragraphs: int = 0
    #: The first few words of its list that it does not use, and how many there are in all.
    unplaced: Sequence[str] = ()
    unplaced_count: int = 0
    #: The most to a page at which it, and its key, meet the printer's minimums. 0 if none does.
    most_per_page: int = 9
    most_keys: int = 9
    #: What is changed in it to meet them, as in `legibility.Change`.
    changes: Sequence[str] = ()
    #: In a book, the answers that it took from a list.
    words: Sequence[str] = ()

    @property
    def least_cell(self) -> float:
        return (WRITING_MM if self.lettered else PENCIL_MM) * MM


def warnings_for(design: Design, entries: Sequence[Entry]) -> list[str]:
    warnings = []
    if cramped := [each for each in entries if 0 < each.cell < each.least_cell]:
        worst = min(cramped, key=lambda each: each.cell)
        warnings.append(_too_small(worst))
    keys = [each.key_cell for each in entries if 0 < each.key_cell < each.least_cell * _KEY_SHARE]
    if keys:
        warnings.append(
            phrase(
                "Keys will be hard to read, with cells of %(size)s mm. "
                "Choose fewer keys to a page.",
                size=_millimetres(min(keys)),
            )
        )
    if design.per_page > 1 and any(each.own_pages for each in entries):
        warnings.append(phrase("A puzzle whose text needs the room will get a page to itself."))
    if incomplete := sum(each.unplaced_count > 0 for each in entries):
        warnings.append(
            phrase(
                "Sheets that leave out some of the words: %(some)s of %(all)s. "
                "The words are listed with the order.",
                some=incomplete,
                all=len(entries),
            )
        )
    uses = Counter(word for each in entries for word in each.words)
    if returning := sum(times > 1 for times in uses.values()):
        warnings.append(
            phrase(
                "Answers that are in more than one puzzle: %(some)s of %(all)s. "
                "Choose more themes, a longer list or fewer puzzles.",
                some=returning,
                all=len(uses),
            )
        )
    return warnings


def _too_small(entry: Entry) -> str:
    if entry.lettered:
        return phrase(
            "Cells will be too small for a pencil: as little as %(size)s mm. "
            "Choose fewer to a page, larger paper or a smaller size.",
            size=_millimetres(entry.cell),
        )
    return phrase(
        "Corridors will be too thin for a pencil: as little as %(size)s mm. "
        "Choose fewer to a page, larger paper or a smaller size.",
        size=_millimetres(entry.cell),
    )


def _millimetres(points: float) -> Decimal:
    # Rounded down, so that a cell just under the limit is not reported as at it.
    return Decimal(int(points / MM * 10)).scaleb(-1)
