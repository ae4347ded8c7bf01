import hashlib
import json
from dataclasses import replace

import pytest

from crosswords.engine.ipuz import to_ipuz
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.puzzle import Crossword, Entry, in_clue_order
from crosswords.engine.themes import THEMES
from crosswords.engine.words import Word, WordList
from puzzles.engine.errors import CodeError, IllegalMoveError, OptionError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import replay
from puzzles.engine.shapes import Text
from tests.crosswords.grids import moves_for

KIND = CrosswordKind()


def ring(top="cat", left="cow", right="ten", bottom="win", *, clued=True, language=""):
    places = [("across", 0, 0), ("down", 0, 0), ("down", 2, 0), ("across", 0, 2)]
    clues = ["Top <b>", "Left", "Right", "Bottom"] if clued else [""] * 4
    words = map(Word.of, [top, left, right, bottom], clues, [language] * 4)
    entries = (Entry(*place, word) for place, word in zip(places, words, strict=True))
    return Crossword(in_clue_order(entries), language)


def play(puzzle, moves):
    return replay(KIND, puzzle, [(0, move) for move in moves])


def fingerprint(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("crossword1-animals-dw6-a", "c3d0f463721a"),
        ("crossword1-food-d9-b", "54388ae48b7b"),
        ("crossword1-space-dw12min4max8-c", "c801d2fe98db"),
        ("crossword1-geography-d15w8-d", "f140a2ccb67e"),
        ("crossword1-body-s-e", "fa077ac3f9db"),
        ("crossword1-music-s11-f", "10edf2e088eb"),
        ("crossword1-sport-sw10-g", "6e851c88c947"),
        ("crossword1-food-dw8v2-i", "247f9049c309"),
        ("crossword1-sport-d-h", "79bf00b1e97e"),
        ("crossword1-animals-a-j", "cf3d223c3a8b"),
        ("crossword1-food-aw20-k", "566db7736434"),
        ("crossword1-space-amin8-l", "ba6fdbd9be76"),
    ],
)
def test_a_code_gives_the_same_grid_for_ever(code, expected):
    assert fingerprint(KIND.generate(code).rows()) == expected


def test_the_words_of_the_themes_never_change():
    spellings = [[word.spelling for word in theme.word_list.words] for theme in THEMES.values()]
    assert fingerprint(spellings) == "d95c570c6370"


def test_a_loosened_code_keeps_its_variety_but_another_like_it_does_not():
    options = KIND.read_options({"count": 8})
    codes = [KIND.make_code(KIND.loosened(options, misses), "x") for misses in (0, 2, 99)]
    assert [code.split("-")[2] for code in codes] == ["dw8", "dw8v2", "dw8v5"]
    assert list(map(KIND.read_code, codes)) == codes
    assert KIND.options_of(codes[1]) == options


def test_a_code_holds_the_list_the_options_and_the_seed():
    given = {"source": "abcdefgh2345", "size": "13", "count": 9, "max_length": 8, "style": "sparse"}
    options = KIND.read_options(given)
    code = KIND.make_code(options, "seed")
    assert code == "crossword1-abcdefgh2345-s13w9max8-seed"
    assert (KIND.options_of(code), KIND.source_key(code)) == (options, "abcdefgh2345")
    assert KIND.read_code("crossword1-food-d09min2max40-x") == "crossword1-food-d9-x"


@pytest.mark.parametrize(
    ("code", "part"),
    [
        ("crossword2-food-d-x", "version"),
        ("crossword1-food", "a grid and a seed"),
        ("crossword1-fod-d-x", "word list “fod”"),
        ("crossword1-food-q9-x", "grid part “q9”"),
        ("crossword1-food-d99-x", "grid size is 99"),
        ("crossword1-food-dw1-x", "number of words is 1"),
        ("crossword1-food-dmin6max5-x", "longest word is 5"),
        ("crossword1-food-d4min5-x", "less than the shortest"),
        ("crossword1-food-d9", "seed is missing"),
    ],
)
def test_a_wrong_code_is_told_its_wrong_part(code, part):
    with pytest.raises(CodeError, match=part):
        KIND.read_code(code)


@pytest.mark.parametrize(
    "given", [{"min_length": 6, "max_length": 5}, {"size": 4, "min_length": 5}, {"source": ["x"]}]
)
def test_options_that_cannot_be_met_are_refused(given):
    with pytest.raises(OptionError):
        KIND.read_options(given)


def test_numbering_is_standard_and_the_view_holds_no_answer():
    puzzle = ring()
    view = KIND.view(puzzle, KIND.start(puzzle))
    labels = [(entry["number"], entry["direction"]) for entry in view["entries"]]
    assert labels == [(1, "across"), (3, "across"), (1, "down"), (2, "down")]
    other = ring("dog", "dim", "gap", "mop")
    assert view == KIND.view(other, KIND.start(other))
    assert KIND.sheet(puzzle) == KIND.sheet(other)


def test_the_game_is_won_only_when_the_last_wrong_letter_is_mended():
    wrong = moves_for(["CAT", "O#E", "WON"])
    game = play(ring(), wrong)
    assert game.outcome is Outcome.PLAYING
    assert KIND.hint(game.puzzle, game.state) == {"wrong": [[1, 2]]}
    assert play(ring(), [*wrong, "0,0=", "1,2=I"]).outcome is Outcome.PLAYING
    assert play(ring(), [*wrong, "0,0=", "1,2=I", "0,0=c"]).outcome is Outcome.WON


def test_progress_does_not_tell_right_letters_from_wrong():
    right, wrong = (play(ring(), [move]) for move in ("0,0=C", "0,0=X"))
    assert KIND.progress(ring(), right.state) == KIND.progress(ring(), wrong.state) > 0


def test_a_fill_in_accepts_any_sound_filling_but_each_word_only_once():
    turned = moves_for(["COW", "A#I", "TEN"])
    assert play(ring(clued=False), turned).outcome is Outcome.WON
    assert play(ring(), turned).outcome is Outcome.PLAYING
    assert play(ring(clued=False), moves_for(["CAT", "A#E", "TEN"])).outcome is Outcome.PLAYING


def test_a_fill_in_prints_a_word_bank_in_place_of_clues():
    [block] = KIND.sheet(ring(clued=False)).text
    assert (block.heading, block.items) == ("Word bank", [("(3)", "CAT, COW, TEN, WIN")])


def test_letters_are_checked_as_the_language_spells_them():
    turkish = ring("kir", "kış", "ray", "şey", language="tr")
    assert play(turkish, moves_for(["kir", "ı#a", ["s\u0327", "e", "y"]])).outcome is Outcome.WON
    assert play(turkish, moves_for(["KIR", "I#A", "ŞEY"])).outcome is Outcome.PLAYING


@pytest.mark.parametrize(
    "move", ["", "0,0", "1,1=A", "9,9=A", "0,0=AB", "0,0=?", "0,0=\ud800"], ids=ascii
)
def test_a_move_that_writes_no_letter_in_a_cell_is_refused(move):
    with pytest.raises(IllegalMoveError):
        play(ring(), [move])


def test_a_gap_that_would_look_like_a_cell_is_shaded():
    assert KIND.draw(ring()).shapes[0].rectangles == [(1, 1, 1, 1)]


def test_a_hebrew_grid_runs_from_the_right():
    drawing = KIND.draw(ring("אבג", "אדה", "גוז", "החז"), solved=True)
    across = {shape.text: shape.x for shape in drawing.shapes if isinstance(shape, Text)}
    assert across["א"] > across["ב"] > across["ג"]


def test_a_stored_puzzle_comes_back_whole():
    puzzle = KIND.generate("crossword1-food-s6-x")
    assert puzzle.left_out
    assert KIND.load(json.loads(json.dumps(KIND.dump(puzzle)))) == puzzle


def test_ipuz_has_the_numbers_the_solution_and_clues_as_text():
    document = to_ipuz(ring(), "code")
    assert document["puzzle"] == [[1, 0, 2], [0, None, 0], [3, 0, 0]]
    assert document["solution"] == [["C", "A", "T"], ["O", None, "E"], ["W", "I", "N"]]
    assert document["clues"]["Across"] == [[1, "Top &lt;b&gt;"], [3, "Bottom"]]


@pytest.mark.parametrize("words", [("אבג", "אדה", "גוז", "החז"), ("ابت", "اجح", "تدر", "حسر")])
def test_an_app_that_numbers_from_the_left_finds_each_right_to_left_answer(words):
    document = to_ipuz(ring(*words), "code")
    assert document["puzzle"] == [[1, 0, 2], [0, None, 0], [3, 0, 0]]
    assert ["".join(document["solution"][y]) for y in (0, 2)] == [words[0], words[3]]
    assert "from left to right" in document["notes"]


@pytest.mark.parametrize("theme", THEMES)
def test_the_automatic_style_fits_a_theme_on_a_phone(theme):
    code = KIND.make_code(KIND.read_options({"theme": theme, "style": "auto"}), "seed")
    puzzle = KIND.generate(code)
    assert (len(puzzle.entries), puzzle.left_out) == (12, ())
    assert max(puzzle.width, puzzle.height) <= 11
    assert KIND.make_code(KIND.options_of(code), "seed") == code


@pytest.mark.parametrize(
    ("given", "code"),
    [({}, "animals-d"), ({"source": "a" * 12, "style": "auto"}, "aaaaaaaaaaaa-d")],
)
def test_the_default_style_and_a_list_of_ones_own_stay_dense(given, code):
    assert KIND.make_code(KIND.read_options(given), "x") == f"crossword1-{code}-x"


def test_a_sheet_left_out_every_word_of_its_list_that_is_not_in_its_grid():
    source = WordList([Word.of(text) for text in ("cat", "ice cream", "cow", "ten", "win")]).dump()
    assert KIND.left_out(ring(), source) == ["ICE CREAM"]
    assert KIND.left_out(KIND.generate("crossword1-food-a-x")) == []


def test_an_accent_typed_into_a_grid_without_accents_is_dropped():
    moves = ["0,0=ç", *moves_for(ring().rows())[1:]]
    plain = replace(ring(), drop_accents=True)
    assert KIND.outcome(plain, play(plain, moves).state) is Outcome.WON
    assert KIND.outcome(ring(), play(ring(), moves).state) is Outcome.PLAYING
