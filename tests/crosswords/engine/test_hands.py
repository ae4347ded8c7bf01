"""Codes that name some of a list's words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crosswords.engine.hands import hand_of, places_in, read_hand, write_hand
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.themes import THEMES
from puzzles.engine.errors import CodeError

KIND = CrosswordKind()


@given(places=st.sets(st.integers(0, 4999), min_size=2, max_size=40))
def test_a_hand_gives_back_its_places(places):
    assert places_in(read_hand(write_hand(hand_of(places))), 5000) == sorted(places)


def test_a_code_with_a_hand_is_frozen_and_takes_only_those_words():
    code = "crossword1-food-aw6h3ja3t-a"
    assert KIND.read_code(code) == code
    assert write_hand(hand_of(range(10, 18))) in code
    puzzle = KIND.generate(code)
    assert {entry.word for entry in puzzle.entries} < set(THEMES["food"].word_list.words[10:18])
    assert puzzle.rows() == [
        "PUMPKIN#",
        "###O####",
        "#LETTUCE",
        "###A##A#",
        "###T##R#",
        "ONION#R#",
        "######O#",
        "##TOMATO",
    ]


@pytest.mark.parametrize("hand", ["a", "b", "z" * 60])
def test_a_hand_that_its_list_cannot_have_is_refused(hand):
    with pytest.raises(CodeError, match="words that its list does not have"):
        KIND.generate(KIND.read_code(f"crossword1-food-aw6h{hand}-a"))
