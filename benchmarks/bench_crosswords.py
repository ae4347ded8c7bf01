"""Crossword quality on outside lists, beside genxword, and the cost of a theme and a long list."""

import importlib
import random
import statistics
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import product
from typing import NamedTuple
from unittest.mock import MagicMock, patch

from benchmarks.report import OUTSIDE_DATA, Row, elapsed_ms
from crosswords.engine.generator import generate
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.reading.reader import read_list
from crosswords.engine.settings import AUTO_STYLE, Settings
from crosswords.engine.themes import THEMES
from crosswords.engine.words import WordList
from puzzles.engine.options import Options
from puzzles.engine.stream import Stream

SEEDS = 3
PEER_SECONDS = 1
#: 0.3 s where the whole theme takes 2 s.
THEME_SHARE = 0.15
PHONE_SIZE = 11


class Target(NamedTuple):
    list_length: int
    size: int
    words: int
    crossings: int = 0


TARGETS = (Target(20, 13, 46), Target(40, 17, 86), Target(40, 23, 120, 138))


def measure() -> Iterator[Row]:
    if (OUTSIDE_DATA / "crossword_wordnet_20a.txt").exists():
        yield from map(quality, TARGETS)
    yield theme()
    yield long_list()


def theme_seconds(options: Options, seeds: int) -> tuple[list[float], int]:
    """The processor time of each crossword of every theme, and the longest side among them."""
    kind, times, side = CrosswordKind(), list[float](), 0
    for name, seed in product(THEMES, range(seeds)):
        code = kind.make_code(kind.read_options({**options, "theme": name}), f"bench{seed}")
        began = time.process_time()
        puzzle = kind.generate(code)
        times.append(time.process_time() - began)
        side = max(side, puzzle.width, puzzle.height)
    return times, side


def theme() -> Row:
    quick, side = theme_seconds({"style": AUTO_STYLE}, SEEDS)
    whole = statistics.median(theme_seconds({}, 1)[0])
    share = max(quick) / whole
    return Row(
        "A theme crossword as the pages make it, against all 50 words in the dense style",
        f"{share:.3f}: {max(quick):.2f} s at worst against {whole:.1f} s; up to {side}×{side}",
        f"at most {THEME_SHARE} of the processor time, in {PHONE_SIZE}×{PHONE_SIZE}",
        share <= THEME_SHARE and side <= PHONE_SIZE,
    )


def outside_lists(length: int) -> list[WordList]:
    paths = (OUTSIDE_DATA / f"crossword_wordnet_{length}{letter}.txt" for letter in "abc")
    return [read_list(path.read_text(encoding="utf-8")).word_list() for path in paths]


def our_totals(target: Target, seed: int) -> tuple[int, int]:
    """Words and crossings over the three lists."""
    settings, lists = Settings("bench", size=target.size), outside_lists(target.list_length)
    puzzles = [generate(words, settings, Stream(f"bench{seed}")) for words in lists]
    return sum(len(each.entries) for each in puzzles), sum(each.crossings for each in puzzles)


def quality(target: Target) -> Row:
    began = time.perf_counter()
    totals = [our_totals(target, seed) for seed in range(SEEDS)]
    seconds = (time.perf_counter() - began) / (3 * SEEDS)
    words, crossings = map(min, zip(*totals, strict=True))
    measured = (
        f"{words} words, {crossings} crossings (worst of {SEEDS} seeds), {seconds:.1f} s each"
    )
    if find_spec("genxword"):
        measured += "; genxword {} words, {} crossings".format(*peer_totals(target))
    return Row(
        f"Three lists of {target.list_length} words in {target.size}×{target.size}",
        measured,
        f"{target.words} words" + (f", {target.crossings} crossings" if target.crossings else ""),
        words >= target.words and crossings >= target.crossings,
    )


def peer_totals(target: Target) -> tuple[int, int]:
    # genxword imports GTK and Cairo for its pictures; its layout search uses neither.
    with patch.dict(sys.modules, dict.fromkeys(("gi", "gi.repository", "cairo"), MagicMock())):
        peer = importlib.import_module("genxword.calculate")
    random.seed(0)
    words = crossings = 0
    for word_list in outside_lists(target.list_length):
        longest_first = sorted(word_list.words, key=lambda word: -word.length)
        grid = peer.Crossword(
            target.size, target.size, "-", [[w.answer, ""] for w in longest_first]
        )
        grid.compute_crossword(PEER_SECONDS)
        cells = sum(cell != "-" for row in grid.best_grid for cell in row)
        words += len(grid.best_wordlist)
        crossings += sum(len(placed[0]) for placed in grid.best_wordlist) - cells
    return words, crossings


def invented_list(length: int) -> str:
    """Different words with the letter frequencies of the themes."""
    letters = "".join(word.answer for theme in THEMES.values() for word in theme.word_list.words)
    draw, words = random.Random(0), dict[str, None]()
    while len(words) < length:
        words["".join(draw.choices(letters, k=draw.randint(4, 10)))] = None
    return "\n".join(f"{word},The clue for word {index}" for index, word in enumerate(words))


def reading_and_layout_ms(length: int) -> tuple[float, float]:
    text = invented_list(length)
    reading = elapsed_ms(lambda: read_list(text))
    words, settings = read_list(text).word_list(), Settings("bench", size=17)
    layout = (elapsed_ms(lambda: generate(words, settings, Stream("bench"))) for _ in range(SEEDS))
    return reading, statistics.median(layout)


def long_list() -> Row:
    _, short = reading_and_layout_ms(5_000)
    reading, long = reading_and_layout_ms(50_000)
    return Row(
        "A 17×17 grid from 50,000 words",
        f"{long:.0f} ms after {reading:.0f} ms of reading; from 5,000 words, {short:.0f} ms",
        "slower by no more than the reading",
        long - short <= reading,
    )
