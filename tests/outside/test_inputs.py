"""Files in the shapes that other programs save, each sent to its page and to the API."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from benchmarks.report import OUTSIDE_DATA
from minesweeper.engine.bbbv import score
from printing.forms import CODES_BOX

pytestmark = pytest.mark.django_db

INPUTS = OUTSIDE_DATA / "inputs"
GRID = "....568..........2...1...34.5.4..3..4.3....71.18.672......1..875.42.............."
RIVER = ["OTTER", "HERON", "TROUT", "STOAT", "HORNET"]
CLUES = ["River swimmer", "Tall wading bird", "Speckled fish", "Small hunter", "Large wasp"]
WORDS = {
    "words-scored.txt": (RIVER, [""] * 5),
    "words-anki-html.txt": (RIVER, CLUES),
    "words-anki-ids.txt": (RIVER, CLUES),
    "words-answer-last.csv": (RIVER[:4], ["It swims in the river", "A tall bird that wades"]),
    "words-language-header.xlsx": (["OTTER", "REIHER", "FORELLE", "HORNISSE"], ["", "heron"]),
    "words-own-separator.txt": (
        ["SEAOTTER", "GREYHERON", "BROWNTROUT", "REDDEER", "BARNOWL"],
        ["floats on its back (3,5)"],
    ),
    "words-bracketed-notes.txt": (["RANGER", "PRÊTER", "RENTRER", "TRIER", "RATER"], ["to tidy"]),
    "words-gbk.csv": (["学校", "学生", "先生", "生活"], ["school"]),
    "words-hebrew-marks.txt": (["ציפס", "תנכ", "ספר", "פרח", "כפתור"], ["מטוגן", "ספר עתיק"]),
    "words-french.txt": (["ECOLE", "MERE", "COEUR", "FORET", "ETE"], ["On y apprend"]),
}
GOOD_CODES = ["codes-error-in-other-column.csv", "codes-two-code-columns.csv"]
BAD_CODES = "codes-bad-rows.csv"
SUDOKUS = [f"sudoku-{name}.txt" for name in ("label", "trailing-comment", "forum", "newspaper")]
NOT_ONE_SUDOKU = {"sudoku-pencil-marks.txt": "pencil marks", "sudoku-three.sdm": "3 grids"}
#: Width, height, mines and 3BV.
BOARDS = {
    "board-spaces-for-zeros.txt": (4, 4, 1, 2),
    "board-size-line.txt": (5, 4, 3, 10),
    "board-emoji.txt": (5, 4, 3, 10),
}


def upload(name):
    return SimpleUploadedFile(name, (INPUTS / name).read_bytes())


def pasted(name):
    """As a browser sends a text box."""
    return (INPUTS / name).read_text(encoding="utf-8").replace("\n", "\r\n")


def test_every_input_is_tried():
    tried = {*WORDS, *GOOD_CODES, BAD_CODES, *SUDOKUS, *NOT_ONE_SUDOKU, *BOARDS}
    assert {path.name for path in INPUTS.iterdir()} - tried == {"README.md"}


@pytest.mark.parametrize("name", WORDS)
def test_a_word_list_gives_its_answers_and_clues(client, name):
    answers, first_clues = WORDS[name]
    options = {"drop_accents": "true"} if name == "words-french.txt" else {}

    page = client.post("/crosswords/", {"file": upload(name), **options})
    words = page.context["reading"].words
    assert [word.answer for word in words] == answers
    assert [word.full_clue for word in words][: len(first_clues)] == first_clues

    fields = {"kind": "crossword", "file": upload(name), **options}
    made = client.post("/api/v1/puzzles/", fields).json()
    assert len(made["entries"]) + made["unplaced_count"] == len(answers)
    ipuz = client.post(f"/api/v1/puzzles/{made['code']}/ipuz/").json()
    cells = {cell for row in ipuz["solution"] for cell in row} - {"#", None}
    assert set() < cells <= set("".join(answers))


@pytest.mark.parametrize("name", GOOD_CODES)
@pytest.mark.parametrize("field", ["codes", "file"])
def test_both_codes_of_a_table_are_ordered(client, ada, name, field):
    client.force_login(ada)
    by_api = client.post("/api/v1/print-orders/", {field: upload(name)})
    by_page = client.post("/print/", {CODES_BOX.name: pasted(name)})
    assert (by_api.status_code, by_page.status_code) == (202, 302)
    codes = [order.codes for order in ada.print_orders.all()]
    assert codes == [["b20x15-k3j9x2", "k10x10-bbbbb3"]] * 2


def test_a_list_with_bad_rows_is_refused_by_line(client, ada):
    client.force_login(ada)
    by_api = client.post("/api/v1/print-orders/", {"file": upload(BAD_CODES)})
    by_page = client.post("/print/", {CODES_BOX.file_field: upload(BAD_CODES)})
    assert (by_api.status_code, by_page.status_code) == (400, 400)
    for detail in (by_api.json()["detail"], by_page.context["problem"].detail):
        assert re.findall(r"Line (\d)", detail) == ["2", "4"]
    assert not ada.print_orders.exists()


@pytest.mark.parametrize("name", SUDOKUS)
def test_the_one_sudoku_is_found(client, client_for, name):
    page = client.post("/sudoku/check/", {"grid": pasted(name)})
    assert page.context["reading"].grid == GRID
    answer = client_for().post("/api/v1/sudoku/analysis/", {"grid": pasted(name)}).json()
    assert (answer["givens"], answer["solutions"]) == (GRID, 1)


@pytest.mark.parametrize(("name", "cause"), NOT_ONE_SUDOKU.items())
def test_what_is_not_one_sudoku_is_told_what_it_is(client_for, client, name, cause):
    fields = {"grid": pasted(name)}
    assert cause in client.post("/sudoku/check/", fields).text
    assert cause in client_for().post("/api/v1/sudoku/analysis/", fields).json()["detail"]


@pytest.mark.parametrize(("name", "figures"), BOARDS.items())
def test_a_board_has_its_size_mines_and_3bv_and_one_note_on_how_it_was_read(client, name, figures):
    page = client.post("/minesweeper/lab/", {"board": pasted(name)}, follow=True)
    board = page.context["board"]
    assert (board.width, board.height, board.mine_count, score(board).bbbv) == figures
    assert len(page.context["messages"]) == 1
