"""What the engines and readers of Sudoku, Minesweeper and crosswords say, in other languages."""

import json
from itertools import product

import pytest
from django.urls import reverse
from django.utils import translation

from crosswords.engine.puzzle import Crossword
from crosswords.engine.reading.reader import read_list
from minesweeper.engine.grid import Topology
from minesweeper.engine.pasting import read_paste as read_board
from puzzles import catalogue, registry
from puzzles.engine.errors import RefusalError
from puzzles.engine.replay import replay_to_end
from puzzles.models import Source, StoredPuzzle
from puzzles.uploads.reading import read_file
from sudokus import composer
from sudokus.engine.analysis import analyse
from sudokus.engine.board import board_of
from sudokus.engine.filling import SHIFTED
from sudokus.engine.hints import find_hint
from sudokus.engine.logic import TECHNIQUES, easiest_step
from sudokus.engine.marks import Marks
from sudokus.engine.reading import read_paste as read_sudoku
from tests.i18n.pseudo import unmarked

KINDS = {
    "sudoku": "sudoku1-easy-a",
    "minesweeper": "minesweeper1-9x9-10-torus-a",
    "crossword": "crossword1-animals-a-a",
}
#: In Cyrillic, so that whatever English comes back is the site's own.
LIST = "кот - Мурлычет\nток - Бежит\nкот - Спит\n123 - Число\nюг - юг"


@pytest.fixture
def pseudo(pseudo_language):
    with translation.override(pseudo_language):
        yield


def assert_marked(texts, known=()):
    texts = [str(text) for text in texts]
    assert texts
    assert [text for text in texts if "«" not in text or unmarked(text, known)] == []


def refusal_of(call, *args):
    with pytest.raises(RefusalError) as refusal:
        call(*args)
    return refusal.value.detail


def test_bad_codes(pseudo, db):
    codes = [
        *("я" * 2001, "https://example.com/", "sudoku1-easy-a1b2c3 sudoku1-hard-a1b2c3"),
        *("sudoku2-a", "sudoku1-я-a", "sudoku1-99-a", "sudoku1-70r-a", "sudoku1-grid-0"),
        *("sudoku1-grid-b", "sudoku1-easy", "sudoku1-easy-я", "sudoku1-easy-" + "a" * 40),
        *(f"minesweeper1-{rest}" for rest in ("9", "99x9-1-a", "9x99-1-a", "9x9-я-a", "2x2-9-a")),
        *(f"minesweeper1-2x2-{rest}" for rest in ("1-я-a", "1-torus-torus-a", "3-noguess-a")),
        *(f"minesweeper1-2x2-drawn-{layout}" for layout in ("00", "u", "1", "y")),
        *("minesweeper2-a", "crossword2-a", "crossword1-a", "crossword1-я-d-a"),
        *(f"crossword1-food-{grid}-a" for grid in ("я", "d99", "dw1", "dmin1", "dmax1", "dv9")),
        *("crossword1-food-d3min5-a", "crossword1-food-dmin30-a", f"crossword1-{'a1' * 6}-d-a"),
    ]
    assert_marked(refusal_of(catalogue.find, code) for code in codes)


@pytest.mark.parametrize(("name", "code"), KINDS.items())
def test_bad_options_and_moves(pseudo, name, code):
    kind = registry.site_named(name).kind
    assert_marked(refusal_of(kind.read_options, {option.name: "я"}) for option in kind.options)
    logs = [[], *([(0, move)] for move in ("я", "open 99,99", "99,99=A"))]
    assert_marked(refusal_of(replay_to_end, kind, kind.generate(code), log) for log in logs)


@pytest.mark.parametrize(("name", "code"), KINDS.items())
def test_labels(pseudo, name, code):
    site = registry.site_named(name)
    kind, puzzle = site.kind, site.kind.generate(code)
    choices = [choice for option in kind.options for choice in getattr(option, "choices", ())]
    labelled = [kind, *kind.options, *choices, *kind.presets, *kind.leagues, *kind.facts(puzzle)]
    assert_marked(each.label for each in labelled)
    assert_marked(each.help for each in (*kind.options, *choices) if each.help)
    blocks = kind.sheet(puzzle).text
    assert_marked([site.new_label, site.daily_label, *(block.heading for block in blocks)])


def test_bad_files(pseudo):
    files = [b"%PDF-1", b"\x89PNG", b"{\\rtf1", b"PK\x03\x04", b"\0\0", b"a\x01b", b"\xff\xfe\0"]
    assert_marked(refusal_of(read_file, data) for data in files)
    assert_marked([refusal_of(read_file, b"\xff", "utf-8")])


def test_pasted_sudokus(pseudo):
    rows = [SHIFTED[at : at + 9] for at in range(0, 81, 9)]
    texts = ["1" * 5001, "123", "12я456789", f"{SHIFTED}\n\n{SHIFTED[::-1]}", "<a></a>"]
    texts += ["\n".join(lines) for lines in (rows[:8], [*rows[:8], "1234567"])]
    assert_marked(refusal_of(read_sudoku, text) for text in texts)
    assert_marked(analyse(grid).verdict for grid in (SHIFTED, "." * 81, "1" * 81))


def test_the_composer(pseudo):
    steps = ["band1", "stack1", "row1", "column1", "band12", "row12", "cell0", "empty3"]
    assert_marked(composer.work({"do": step}).prompt for step in steps)
    assert_marked(composer.work({"do": step}).problem for step in ("band11", "row14", "я"))


def test_hints_of_every_technique(pseudo):
    kind, reasons = registry.site_named("sudoku").kind, {}
    for seed, level in product(range(40), ("hard", "expert")):
        puzzle = kind.generate(f"sudoku1-{level}-{seed}")
        marks = Marks(board_of(puzzle.givens))
        while found := easiest_step(marks, TECHNIQUES):
            for technique in (each for each in TECHNIQUES if each.name not in reasons):
                if step := next(technique.find(marks), None):
                    reasons[technique.name] = step.reason
            marks = Marks(found[1].applied_to(marks.board))
        if len(reasons) == len(TECHNIQUES):
            break
    assert len(reasons) == len(TECHNIQUES)
    assert_marked([*reasons, *reasons.values()])


def test_whole_hints(pseudo):
    puzzle = registry.site_named("sudoku").kind.generate("sudoku1-hard-a")
    grid, steps = puzzle.givens, [*find_hint(puzzle.solution[::-1], puzzle.solution).steps]
    while "." in grid:
        hint = find_hint(grid, puzzle.solution)
        grid = grid[: hint.cell] + hint.digit + grid[hint.cell + 1 :]
        steps += hint.steps
    assert_marked(text for step in steps for text in (step.technique, step.text))


def test_pasted_boards(pseudo):
    bad = ["", "." * 50_001, "." * 61, "..\n\n.", "..\n.я", "5 5\n...\n..*"]
    assert_marked(refusal_of(read_board, text, Topology.STANDARD) for text in bad)
    odd = ["Поле\nx .\n\n. .", "2 2 3\n..\n.*", "*5\n11", "*,\n,"]
    assert_marked(note for text in odd for note in read_board(text, Topology.STANDARD).notes)


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "кот,Мурлычет;пёс,Лает;сова,Ухает",
        "кот\nОн любит молоко\nпёс\nОн громко лает\nсова\nОна ухает ночью",
        "кот,Мурлычет,дом\nпёс,Лает,двор\nсова,Ухает,лес",
        "кот 50\nпёс 40\nсова 30",
        "морской ёж\nпёс\nсова",
        "кот-любит молоко\nпёс-громко лает\nсова-ухает ночью",
        "Звери:\nкот/кошка - 12\nпёс (м) - #N/A\nсова - Ухает\nёж - Колется\nуж; Ползает",
        "#html:true\n#tags column:3\nкот\t<b>Мурлычет</b>\tя\nпёс\tЛает\tя",
    ],
)
def test_word_lists(pseudo, text):
    assert_marked(read_list(text).word_list().warnings)


def make_crossword(client, language):
    fields = {"kind": "crossword", "words": LIST}
    headers = {"Accept-Language": language}
    return client.post("/api/v1/puzzles/", fields, "application/json", headers=headers).json()


def test_a_list_is_stored_alike_in_any_language_and_worded_for_its_reader(client, db):
    russian, english = make_crossword(client, "ru"), make_crossword(client, "en")

    assert "Строка 4 («123 - Число») пропущена. В ответе нет букв." in russian["warnings"]
    assert "Line 4 (“123 - Число”) was skipped. Its answer has no letters." in english["warnings"]
    assert russian["unplaced"][0]["detail"] == "Нет общих букв со словами на поле."
    assert russian["unplaced"][0]["reason"] == english["unplaced"][0]["reason"]
    assert Source.objects.get().data["warnings"] == english["warnings"]


def test_a_stored_crossword_keeps_its_messages_and_older_english(client, db):
    code = make_crossword(client, "ru")["code"]
    with translation.override("ru"):
        stored = catalogue.store(catalogue.find(code))
        content = StoredPuzzle.objects.get(pk=stored.pk).content
        assert "Строка" not in json.dumps(content, ensure_ascii=False)
        assert str(Crossword.load(content).warnings[0]).startswith("Строка 4")
        del content["messages"]
        assert list(map(str, Crossword.load(content).warnings)) == content["warnings"]


def test_a_charts_csv_suits_the_readers_spreadsheet(client, db):
    page = client.get(reverse("minesweeper:histogram"))
    address = page.context["csv_address"]
    assert client.get(address).text.startswith("3BV,Boards\r\n")
    russian = client.get(address, headers={"Accept-Language": "ru"})
    assert russian.text.startswith("\ufeff3BV;Поля\r\n")
