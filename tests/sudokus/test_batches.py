"""Sudoku through the shared print orders."""

import re

from printing.workers import leases, turns
from puzzles import catalogue, reveals
from tests.printing.reading import page_texts
from tests.sudokus.samples import LEVELS


def test_a_batch_ramps_through_the_levels_with_a_key_for_each(as_ada, ada, settings):
    settings.PRINT_LEASE_SECONDS = 3600
    ramp = {"kind": "sudoku", "count": 4, "level": "easy", "last_level": "expert"}
    pages = {"per_page": 1, "answers": True, "answers_per_page": 1}
    order = f"print-orders/{as_ada.post('print-orders/', **ramp, **pages).json()['id']}/"
    while part := leases.claim():
        turns.carry_out(part)

    puzzles = [catalogue.find(code) for code in as_ada.get(order).json()["codes"]]
    assert tuple(puzzle.content.grade.level.word for puzzle in puzzles) == LEVELS
    texts = page_texts(as_ada.get(f"{order}pdf/").getvalue())
    for puzzle, sheet, key in zip(puzzles, texts[:4], texts[4:], strict=True):
        assert puzzle.code in sheet
        assert puzzle.code in key
        assert puzzle.content.givens.replace(".", "") in re.sub(r"\s", "", sheet)
        assert reveals.first_reveal(ada, puzzle)
