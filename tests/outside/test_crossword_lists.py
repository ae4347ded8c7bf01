"""The WordNet lists, and the ipuz reference reader."""

import json

import pytest

from benchmarks.bench_crosswords import TARGETS, our_totals
from benchmarks.report import OUTSIDE_DATA
from crosswords.engine.ipuz import to_ipuz
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.reading.reader import read_list


@pytest.mark.parametrize("name", ["20a", "20b", "20c", "40a", "40b", "40c"])
def test_a_word_and_its_gloss_are_parted_at_the_first_space(name):
    text = (OUTSIDE_DATA / f"crossword_wordnet_{name}.txt").read_text(encoding="utf-8")
    reading = read_list(text)
    expected = [line.split(maxsplit=1) for line in text.splitlines()]
    assert [[word.shown.lower(), word.clue] for word in reading.words] == expected
    assert reading.doubts == []


@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_dense_grids_reach_their_targets(target):
    words, crossings = our_totals(target, seed=7)
    assert words >= target.words
    assert crossings >= target.crossings


@pytest.mark.filterwarnings("ignore:.*invalid escape sequence")
def test_the_reference_reader_accepts_an_export():
    import ipuz  # Here, because its source has escapes that Python warns about.

    code = "crossword1-food-sw8-seed"
    exported = json.dumps(to_ipuz(CrosswordKind().generate(code), code))
    assert sum(map(len, ipuz.read(exported)["clues"].values())) == 8
