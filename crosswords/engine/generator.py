"""Draw words from a list, lay them out, and account for those left over."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from crosswords.engine.hands import places_in
from crosswords.engine.layout import lay_out
from crosswords.engine.puzzle import DIRECTIONS, Crossword, Entry, LeftOut, in_clue_order
from crosswords.engine.settings import (
    AUTO_STYLE,
    MAX_COUNT,
    MAX_SIZE,
    MIN_COUNT,
    MIN_LENGTH,
    Settings,
)
from crosswords.engine.words import Word, WordList
from i18n.messages import phrase
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream

#: Only so many words are drawn, so a longer list costs no more than its reading.
MOST_DRAWN = 400
#: With neither a size nor a count, a list longer than this just fills a grid of the usual size.
MOST_TO_FIT, USUAL_SIZE = 120, 21
#: The automatic style's own count and size. Eleven cells are 30 px each on a small phone.
AUTO_COUNT, AUTO_SIZE = 12, 11
MOST_LEFT_OUT_LISTED = 500

T = TypeVar("T")


def generate(word_list: WordList, settings: Settings, stream: Stream) -> Crossword:
    settings = with_auto_defaults(settings)
    if settings.hand:
        places = places_in(settings.hand, len(word_list.words))
        word_list = replace(word_list, words=[word_list.words[place] for place in places])
    entries = in_clue_order(place_words(word_list.words, settings, stream))
    placed = {entry.word for entry in entries}
    enough = len(entries) == settings.count
    unused = [] if enough else [word for word in word_list.words if word not in placed]
    letters = {letter for word in placed for letter in word.cells}
    left_out = (_why(word, settings, letters) for word in islice(unused, MOST_LEFT_OUT_LISTED))
    return Crossword(
        entries,
        word_list.language,
        tuple(left_out),
        len(unused),
        tuple(word_list.warnings),
        word_list.drop_accents,
    )


def with_auto_defaults(settings: Settings) -> Settings:
    if settings.style != AUTO_STYLE or settings.size or settings.count:
        return settings
    # Someone who asks for long words needs a grid that grows to hold them.
    size = AUTO_SIZE if settings.min_length == MIN_LENGTH else None
    return replace(settings, count=AUTO_COUNT, size=size)


def place_words(words: Sequence[Word], settings: Settings, stream: Stream) -> list[Entry]:
    """The entries, in the order in which they were placed."""
    suitable = suitable_words(words, settings)
    if settings.size is None and settings.count is None and len(suitable) > MOST_TO_FIT:
        settings = replace(settings, size=max(USUAL_SIZE, settings.min_length))
        suitable = suitable_words(words, settings)
    drawn = draw_some(suitable, number_to_draw(settings), stream)
    wanted = min(settings.count or MAX_COUNT, len(drawn))
    positions = lay_out([word.cells for word in drawn], wanted, settings, stream)
    if len(positions) < MIN_COUNT:
        raise GenerationError(
            phrase(
                "No two of these words could be made to cross. Add words that share letters, "
                "or choose a larger grid."
            )
        )
    return [Entry(DIRECTIONS[way], x, y, drawn[word]) for word, way, x, y in positions]


def suitable_words(words: Sequence[Word], settings: Settings) -> list[Word]:
    shortest, longest = settings.min_length, min(settings.max_length, settings.size or MAX_SIZE)
    suitable = [word for word in words if shortest <= word.length <= longest]
    if len(suitable) < MIN_COUNT:
        raise GenerationError(
            phrase(
                "The list has fewer than two words of %(shortest)s to %(longest)s letters. "
                "Choose a larger grid or a wider range of lengths.",
                shortest=shortest,
                longest=longest,
            )
        )
    return suitable


def number_to_draw(settings: Settings) -> int:
    """For a count, only a few spares: with more, every grid would favour the same easy words."""
    if settings.count is None:
        return MOST_DRAWN
    spares = 2 * settings.count + 20 if settings.size else settings.count // 3 + 3
    return min(MOST_DRAWN, settings.count + spares)


def draw_some(words: list[T], count: int, stream: Stream) -> list[T]:
    """The first `count` steps of a Fisher-Yates shuffle."""
    for index in range(min(count, len(words))):
        other = index + stream.below(len(words) - index)
        words[index], words[other] = words[other], words[index]
    return words[:count]


def _why(word: Word, settings: Settings, letters: set[str]) -> LeftOut:
    if word.length < settings.min_length:
        return LeftOut.because(word.shown, "too_short", settings.min_length)
    if word.length > settings.max_length:
        return LeftOut.because(word.shown, "too_long", settings.max_length)
    if word.length > (settings.size or MAX_SIZE):
        return LeftOut.because(word.shown, "longer_than_grid")
    if letters.isdisjoint(word.cells):
        return LeftOut.because(word.shown, "no_shared_letter")
    return LeftOut.because(word.shown, "no_room")
