import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfReader

from printing.workers import leases, turns
from puzzles import catalogue

ANIMALS = {
    "ёжик": "Колючий зверёк",
    "кошка": "Она мяукает",
    "собака": "Друг <b>человека",
    "лошадь": "На ней ездят",
    "корова": "Даёт молоко",
    "белка": "Грызёт орехи",
}
LIST = "\n".join(f"{word};{clue}" for word, clue in ANIMALS.items())


def page_texts(response):
    return [page.extract_text() for page in PdfReader(io.BytesIO(response.getvalue())).pages]


def test_a_cyrillic_worksheet_has_grid_and_clues_on_one_page_and_then_its_key(make, client_for):
    code = make(words=LIST, language="ru").json()["code"]
    sheet, key = page_texts(client_for().post(f"/api/v1/puzzles/{code}/pdf/", {"answers": True}))
    assert [clue for clue in ANIMALS.values() if clue not in sheet] == []
    assert "Ё" not in sheet
    assert set("".join(ANIMALS).upper()) <= set(key)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_whole_theme_fits_on_one_page(client_for, paper):
    response = client_for().post("/api/v1/puzzles/crossword1-body-s-e/pdf/", {"paper": paper})
    assert len(page_texts(response)) == 1


def test_a_batch_gives_each_pupil_a_different_grid_from_one_upload(client_for, ada, settings):
    settings.PRINT_LEASE_SECONDS = 3600  # No other thread can renew it inside this transaction.
    client, upload = client_for(ada), SimpleUploadedFile("list.csv", LIST.encode("cp1251"))
    fields = {"kind": "crossword", "file": upload, "count": 4, "crossword_count": 5}
    placed = client.post("/api/v1/print-orders/", fields, format="multipart")
    while part := leases.claim():
        turns.carry_out(part)
    path = f"/api/v1/print-orders/{placed.json()['id']}/"
    puzzles = [catalogue.find(code).content for code in client.get(path).json()["codes"]]
    assert len({tuple(puzzle.rows()) for puzzle in puzzles}) == 4
    for puzzle, text in zip(puzzles, page_texts(client.get(f"{path}pdf/")), strict=False):
        assert [entry.word.clue in text for entry in puzzle.entries] == [True] * 5
