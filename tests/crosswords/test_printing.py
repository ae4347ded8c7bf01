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


@pytest.fixture
def order(client_for, ada, settings):
    """Places an order and does the worker's job. Gives its puzzles and the text of its pages."""
    settings.PRINT_LEASE_SECONDS = 3600  # No other thread can renew it inside this transaction.

    def place(**fields):
        client, orders = client_for(ada), "/api/v1/print-orders/"
        placed = client.post(orders, {"kind": "crossword", **fields}, format="multipart").json()
        while part := leases.claim():
            turns.carry_out(part)
        done = client.get(f"{orders}{placed['id']}/").json()
        assert done["status"] == "done", done
        puzzles = [catalogue.find(code).content for code in done["codes"]]
        return puzzles, page_texts(client.get(f"{orders}{placed['id']}/pdf/"))

    return place


def test_each_sheet_of_a_batch_has_the_clues_of_its_own_grid(order):
    upload = SimpleUploadedFile("list.csv", LIST.encode("cp1251"))
    puzzles, pages = order(file=upload, count=3, crossword_count=4, answers=False)
    for puzzle, page in zip(puzzles, pages, strict=True):
        printed = {clue for clue in ANIMALS.values() if clue in page}
        assert (printed, len(printed)) == ({entry.word.clue for entry in puzzle.entries}, 4)


def test_a_class_gets_thirty_different_grids_from_six_words(order):
    puzzles, _ = order(words="dolphin\nwhale\nshark\noctopus\npenguin\nostrich", count=30)
    assert len({tuple(puzzle.rows()) for puzzle in puzzles}) == 30
