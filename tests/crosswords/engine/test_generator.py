import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crosswords.engine.generator import MOST_LEFT_OUT_LISTED, generate, place_words
from crosswords.engine.settings import Settings
from crosswords.engine.themes import THEMES
from crosswords.engine.words import Word, WordList
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream
from tests.crosswords.grids import assert_sound

ANIMALS = THEMES["animals"].word_list


def listed(*texts):
    return WordList([Word.of(text) for text in texts])


def make(words, seed="seed", **options):
    return generate(words, Settings("list", **options), Stream(seed))


@settings(max_examples=40)
@given(
    st.lists(st.text("abc", min_size=2, max_size=5), max_size=5, unique=True),
    st.sampled_from(["dense", "sparse"]),
    st.sampled_from([None, 6, 7]),
)
def test_nothing_touches_by_accident_even_among_words_that_contain_each_other(texts, style, size):
    words = listed("abcabc", "cabbac", *texts)
    puzzle = make(words, style=style, size=size)
    assert_sound(puzzle, words.words)
    assert len(puzzle.entries) + len(puzzle.left_out) == len(words.words)
    assert size is None or max(puzzle.width, puzzle.height) <= size


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_each_theme_has_fifty_different_words_whose_clues_do_not_contain_them(theme):
    words = theme.word_list.words
    assert len({word.answer for word in words}) == len({word.clue for word in words}) == 50
    assert [word for word in words if word.shown in word.clue.upper()] == []


def test_sparse_words_take_turns_and_each_crosses_exactly_one():
    entries = place_words(ANIMALS.words, Settings("x", "sparse", 30, 14), Stream("seed"))
    assert [entry.direction for entry in entries] == ["across", "down"] * 7
    for index, entry in enumerate(entries[1:], start=1):
        assert sum(bool(set(entry.cells) & set(other.cells)) for other in entries[:index]) == 1


def test_dense_places_more_words_and_crossings_than_sparse():
    dense, sparse = (make(ANIMALS, size=12, style=style) for style in ("dense", "sparse"))
    assert_sound(dense, ANIMALS.words)
    assert len(dense.entries) > len(sparse.entries)
    assert dense.crossings >= len(dense.entries) > sparse.crossings


@pytest.mark.parametrize("style", ["dense", "sparse"])
@pytest.mark.parametrize("seed", "abc")
def test_with_no_size_all_words_go_in_the_smallest_grid(style, seed):
    puzzle = make(listed("cat", "cow", "ten"), seed, style=style)
    assert (len(puzzle.entries), max(puzzle.width, puzzle.height)) == (3, 3)


def test_the_count_and_the_lengths_are_honoured():
    puzzle = make(ANIMALS, count=6, min_length=5, max_length=6)
    assert len(puzzle.entries) == 6
    assert {entry.word.length for entry in puzzle.entries} <= {5, 6}
    assert puzzle.left_out == ()


def test_other_seeds_draw_other_words():
    drawn = [{entry.word for entry in make(ANIMALS, seed, count=4).entries} for seed in "abcd"]
    assert len(set().union(*drawn)) > 10


def test_with_variety_a_short_list_makes_many_grids_of_all_its_words():
    words = WordList(ANIMALS.words[10:18])
    puzzles = [make(words, str(seed), variety=2) for seed in range(12)]
    assert {len(puzzle.entries) for puzzle in puzzles} == {8}
    assert len({tuple(puzzle.rows()) for puzzle in puzzles}) >= 11


def test_each_word_left_out_has_its_reason():
    words = listed("cat", "cow", "a", "zzz", "kitten", "hippopotamus")
    puzzle = make(words, size=4, max_length=8)
    assert {word: reason for word, reason, _ in puzzle.left_out} == {
        "A": "too_short",
        "ZZZ": "no_shared_letter",
        "KITTEN": "longer_than_grid",
        "HIPPOPOTAMUS": "too_long",
    }
    assert [word.reason for word in make(listed("abc", "ade", "afg"), size=3).left_out] == [
        "no_room"
    ]


def test_a_word_that_cannot_cross_does_not_inflate_the_grid():
    puzzle = make(listed("cat", "cow", "ten", "win", "zzz"))
    assert (puzzle.width, puzzle.height) == (3, 3)


@pytest.mark.parametrize(
    ("texts", "problem"), [(("cat", "dog"), "cross"), (("kitten", "kennel"), "fewer than two")]
)
def test_words_that_make_no_crossword_are_refused(texts, problem):
    with pytest.raises(GenerationError, match=problem):
        make(listed(*texts), size=5)


def test_fifty_thousand_words_fill_a_grid_of_the_usual_size():
    texts = map("".join, itertools.islice(itertools.product("aeinorst", repeat=6), 50_000))
    words = listed(*texts)
    puzzle = make(words)
    assert_sound(puzzle, words.words)
    assert max(puzzle.width, puzzle.height) == 21
    assert len(puzzle.left_out) == MOST_LEFT_OUT_LISTED
    assert puzzle.left_out_count == 50_000 - len(puzzle.entries)
