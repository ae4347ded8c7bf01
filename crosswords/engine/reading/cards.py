"""Put one card on each line. Quizlet lets people choose what parts its cards, and their sides."""

import re
from collections import Counter
from itertools import filterfalse, groupby, pairwise
from statistics import median
from typing import NamedTuple

from crosswords.engine.reading.detection import BLANK, MOST_WORDS_IN_ANSWER, SAMPLE_LINES, signs_in
from crosswords.engine.reading.headings import is_header
from crosswords.engine.reading.rows import ANY_MARK, DASH, GAP, MARKS, TAB, Separator, own_separator
from i18n.messages import phrase

_SAMPLE_CHARACTERS = 20_000
_ONE_LINE_OF_WORDS = re.compile(r"[^\n,;\t:]{1,30}(?:[,;\t][^\n,;\t:]{1,30}){2,}+[,;]?")


class Cards(NamedTuple):
    text: str
    separator: Separator
    doubt: str


def words_to_a_line(text: str) -> str:
    """As in "cat, dog, fish"."""
    if not _ONE_LINE_OF_WORDS.fullmatch(text.strip()) or is_header(
        re.split("[,;\t]", text.strip())[:2]
    ):
        return text
    return re.sub("[,;\t]", "\n", text)


def run_together(text: str) -> Cards | None:
    """As in "cat,It purrs;dog,It barks"."""
    sample = text[:_SAMPLE_CHARACTERS].strip()
    signs = [sign for sign, _ in Counter(signs_in(sample)).most_common(4)]
    # On many lines, an ordinary mark is far more likely to be part of a clue.
    ends = [sign for sign in signs if len(sign) > 1] if "\n" in sample else [*signs, *";|,\t"]
    for end in filterfalse(BLANK.fullmatch, ends):
        cards = [card for piece in sample.split(end) if (card := piece.strip())]
        for separator in (*(own_separator(sign) for sign in signs if sign != end), *MARKS):
            starts = sum(_starts_a_card(card, separator) for card in cards)
            is_rule = starts >= max(
                2, 0.7 * len(cards), min(4, sample.count("\n") + 1), sample.count("\n") / 2
            )
            if is_rule and _starts_a_card(cards[0], separator):
                doubt = phrase(
                    "“%(end)s” was read as the end of each entry, so line numbers count entries. "
                    "If that is wrong, put each entry on a line of its own.",
                    end=end,
                )
                return Cards(_split(text, end, separator), separator, doubt)
    return None


def _starts_a_card(piece: str, separator: Separator) -> bool:
    head, *tail = separator.regex.split(piece.strip(), maxsplit=1)
    is_answer = 0 < len(head.split()) <= MOST_WORDS_IN_ANSWER and not ANY_MARK.search(head)
    return bool(tail) and is_answer and "\n" not in head


def _split(text: str, end: str, separator: Separator) -> str:
    cards: list[list[str]] = []
    for piece in filter(str.strip, text.split(end)):
        if not cards or separator.regex.search(piece):
            cards.append([])
        cards[-1].append(piece)  # A piece with no separator is more of the clue before it.
    return "\n".join(end.join(card).strip().replace("\n", " ") for card in cards)


def on_two_lines(text: str) -> Cards | None:
    """A word on one line, and its clue on the next."""
    sample = text.split("\n", 3 * SAMPLE_LINES)[: 3 * SAMPLE_LINES]
    filled = [at for at, line in enumerate(sample) if line.strip()]
    words, clues = ([sample[at].split() for at in filled[side::2]] for side in (0, 1))
    if len(clues) < 3 or any(map(_has_a_separator, (sample[at] for at in filled[::2]))):
        return None
    gaps = [after - before for before, after in pairwise(filled)]
    in_pairs = max(gaps[::2]) < min(gaps[1::2])
    never_shorter = all(len(word) <= len(clue) for word, clue in zip(words, clues, strict=False))
    in_turn = never_shorter and median(map(len, clues)) > 2
    if median(map(len, words)) > 2 or not (in_pairs or in_turn):
        return None
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    for word, clue in zip(filled[::2], filled[1::2], strict=False):
        lines[word], lines[clue] = f"{lines[word]}\t{lines[clue]}", ""
    doubt = phrase(
        "“%(text)s” was read as the clue for the line above it, and so on. If every "
        "line is an answer, choose “Words only, no clues”.",
        text=" ".join(clues[0])[:60],
    )
    return Cards("\n".join(lines), TAB, doubt)


def in_paragraphs(text: str) -> Cards | None:
    """Empty lines part the cards, and a clue may run on below its word."""
    lines = text.split("\n")
    paragraphs = groupby(range(len(lines)), lambda at: bool(lines[at].strip()))
    cards = [list(numbers) for is_filled, numbers in paragraphs if is_filled]
    run_on = [at for card in cards for at in card[1:]]
    if len(cards) < 3 or not run_on:
        return None
    for mark in (TAB, DASH):
        all_start = all(_starts_a_card(lines[card[0]], mark) for card in cards)
        if all_start and not any(mark.regex.search(lines[at]) for at in run_on):
            doubt = phrase(
                "Line %(line)s, and any like it, was read as more of the clue above. If it is "
                "an answer, take out the list’s empty lines.",
                line=run_on[0] + 1,
            )
            joined = {card[0]: " ".join(lines[at].strip() for at in card) for card in cards}
            return Cards("\n".join(joined.get(at, "") for at in range(len(lines))), mark, doubt)
    return None


def _has_a_separator(line: str) -> bool:
    return bool(ANY_MARK.search(line) or GAP.regex.search(line.strip()))
