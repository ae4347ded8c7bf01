"""Choose one separator for a whole list, and say when another would do as well."""

import re
from collections import Counter
from itertools import islice
from statistics import median
from typing import NamedTuple

from crosswords.engine.reading.headings import (
    MOST_HEADING_ROWS,
    is_header,
    looks_like_title,
    names_columns,
)
from crosswords.engine.reading.rows import (
    ANY_MARK,
    COMMA,
    GAP,
    MARKS,
    NOTE,
    OTHER,
    SPACE,
    TAB,
    WORDS_ONLY,
    Separator,
    own_separator,
)
from i18n.messages import phrase, sentences

SAMPLE_LINES = 400
#: More words than this before a mark are part of a clue, not an answer.
MOST_WORDS_IN_ANSWER = 4
_LEADING_COLUMNS = re.compile(r'^(?:[ "]*[0-9]*[ "]*[\t,;|]|[0-9]+ +(?:- )?)+')
_QUOTED_CELL = re.compile(r'(?<![^\t,;| ])"(?:[^"]++|"")*+"')
_SPACED_NOTE = re.compile(f" ?(?:{NOTE.pattern})")
_LINK = re.compile(r"https?://[^\s,;|]*")
_HTML_TAG = re.compile(r"</?(?:[abipu]|br|em|div|span|strong|su[bp]|font|img)\b[^<>]*+>")
_SIGN = re.compile(r"[<{]{1,2}[A-Za-z]{3,9}[>}]{1,2}|\\t|[!-/:-@\[-`{-~¦§¬·»•‣←-⇿─-➿]++")
_PUNCTUATION = re.compile(r"""(?!\.{3,}$)[.,;|!?']++|.*["()\[\]].*|[-_&]|://|[,;:|]_+|[.!?]+[-:]""")
#: A gap in a sentence, to be filled with the answer.
BLANK = re.compile(r"[_.]+[,.!?]?")
#: Before a score that ends the line, as in "sea otter 50".
_BEFORE_SCORE = Separator(OTHER, phrase("Space before a score"), r"(?<! ) ++(?=[0-9][0-9.]*+$)")
_HYPHEN = own_separator("-")


class Detection(NamedTuple):
    separator: Separator
    doubt: str = ""


def detect(text: str) -> Detection:
    lines = _sample(text)
    if own := _by_own_sign(lines):
        return own
    if separator := _named_by_header(lines):
        return Detection(separator)
    while len(lines) > 2 and looks_like_title(lines[0]):
        del lines[0]
    lines = [_QUOTED_CELL.sub("…", _LEADING_COLUMNS.sub("", line)) for line in lines]
    lines = [line for each in lines if (line := each.strip(" \t,;|"))]
    bare = [_SPACED_NOTE.sub("", line).strip() or line for line in lines]
    # Where nearly every line ends in brackets, they may hold its clue.
    noted = sum(NOTE.sub("\n", line).endswith("\n") for line in lines)
    spaced = lines if noted > 0.8 * len(lines) else bare
    return (
        _by_mark(bare)
        or _by_scores(lines)
        or _by_capitals(lines)
        or _by_hyphens(spaced)
        or _with_hyphens_in_mind(_by_spaces(spaced), spaced)
    )


def signs_in(text: str) -> list[str]:
    """Runs of symbols that are neither punctuation nor a usual separator, such as ///// or ::."""
    signs = _SIGN.findall(_HTML_TAG.sub("", text))
    usual = {
        sign
        for sign in set(signs)
        if len(sign) > 40 or _PUNCTUATION.fullmatch(sign) or ANY_MARK.fullmatch(sign)
    }
    return [sign for sign in signs if sign not in usual]


def commonest_sign(text: str) -> str | None:
    """The sign that stands between two texts on the most lines."""
    inside = (dict.fromkeys(signs_in(line), line) for line in _sample(text))
    counts = Counter(
        sign for signs in inside for sign, line in signs.items() if all(line.partition(sign))
    )
    return next((sign for sign, _ in counts.most_common(1)), None)


def _by_own_sign(lines: list[str]) -> Detection | None:
    """A sign on nearly every line, unless a usual mark on as many has the better claim."""
    if (sign := commonest_sign("\n".join(lines))) is None:
        return None
    signed = [line for line in lines if line.find(sign) > 0]
    heads = [line.partition(sign)[0] for line in signed]
    if len(signed) < max(2, 0.7 * len(lines)) or (BLANK.fullmatch(sign) and " " in heads[0][-1:]):
        return None
    # A lone / or * is often part of an answer, as in "actor/actress - On stage".
    rivals = [line.replace(sign, "x") for line in signed] if len(sign) == 1 else heads
    if any(all(mark.regex.search(rival) for rival in rivals) for mark in (*MARKS, GAP)):
        return None
    separator = own_separator(sign)
    is_spaced = heads[0].endswith(" ")
    words_before = median(len(head.split()) for head in heads)
    if len(sign) > 1 and (words_before <= 2 or not is_spaced):
        return Detection(separator)
    most_words = MOST_WORDS_IN_ANSWER if len(sign) > 1 else 2
    return _unsure(separator, signed[0], SPACE) if words_before <= most_words else None


def _sample(text: str) -> list[str]:
    lines = (line for line in text.split("\n") if line.strip(" \t,;|"))
    return [_LINK.sub("link", line.strip(" ")[:500]) for line in islice(lines, SAMPLE_LINES)]


def _named_by_header(lines: list[str]) -> Separator | None:
    for line in lines[:MOST_HEADING_ROWS]:
        for mark in MARKS:
            if is_header(mark.regex.split(line)):
                return mark
    for at, line in enumerate(lines[:MOST_HEADING_ROWS]):
        for mark in (each for each in MARKS if each.delimiter):
            names, *later = (each.split(mark.delimiter) for each in (line, *lines[at + 1 : at + 9]))
            is_table = later and all(len(row) >= len(names) > 1 for row in later)
            if is_table and names_columns(names, later[0]):
                return mark
    return None


def _unsure(separator: Separator, line: str, other: Separator) -> Detection:
    cut = separator.regex.search(line)
    if cut:
        reading = phrase(
            "“%(line)s” was read as the answer “%(answer)s” and its clue.",
            line=line[:60],
            answer=line[: cut.start()].strip()[:60],
        )
    else:
        reading = phrase("“%(line)s” was read as one answer.", line=line[:60])
    advice = phrase(
        "If that is wrong, choose another separator, such as “%(label)s”.", label=other.label
    )
    return Detection(separator, sentences([reading, advice]))


def _by_mark(lines: list[str]) -> Detection | None:
    """The mark that follows an answer on most lines, unless most clues go without it."""
    splits = {mark: [line for line in lines if _splits(mark, line)] for mark in (*MARKS, GAP)}
    mark, split = max(splits.items(), key=lambda pair: len(pair[1]))
    if not split or mark is TAB:
        return Detection(TAB) if split else None
    unmarked = sum(not mark.regex.search(line) and len(line.split()) > 2 for line in lines)
    marked_late = sum(bool(mark.regex.search(line)) for line in lines) - len(split)
    if len(split) <= unmarked + marked_late // 2:
        return None
    if _answers_are_wordy(mark, split):
        return _unsure(SPACE, split[0], mark) if unmarked else _unsure(mark, split[0], SPACE)
    if mark is COMMA and all(map(_is_a_row_of_words, split)):
        doubt = phrase(
            "“%(line)s” was read as one answer and its clue. If each word is an answer, "
            "put one on each line.",
            line=split[0][:60],
        )
        return Detection(mark, doubt)
    return _unsure(mark, split[0], WORDS_ONLY) if 2 * len(split) < len(lines) else Detection(mark)


def _is_a_row_of_words(line: str) -> bool:
    """As in "tiger, horse, rat". A spreadsheet puts no space after its commas."""
    cells = line.split(", ")
    return len(cells) > 2 and all(cell.isalpha() for cell in cells)


def _splits(mark: Separator, line: str) -> bool:
    head, *tail = mark.regex.split(line, maxsplit=1)
    if not tail or mark is TAB:
        return bool(tail)
    short = len(head.split()) <= MOST_WORDS_IN_ANSWER and not ANY_MARK.search(head)
    short = short and not GAP.regex.search(head.strip())
    answer_last = bool(mark.delimiter) and tail[0].isalpha()
    return short or answer_last


def _answers_are_wordy(mark: Separator, lines: list[str]) -> bool:
    """As in "life a state of being; living", where the mark is inside the clue."""
    parts = [mark.regex.split(line, maxsplit=1) for line in lines]
    typed = any(not tail.isalpha() for _, tail in parts)
    return typed and median(len(head.split()) for head, _ in parts) > 2


def _by_scores(lines: list[str]) -> Detection | None:
    scored = all(_BEFORE_SCORE.regex.search(line) for line in lines)
    is_list = len(lines) > 1 and scored and median(len(line.split()) for line in lines) < 3
    return Detection(_BEFORE_SCORE) if is_list else None


def _by_capitals(lines: list[str]) -> Detection | None:
    """As in "sea otter SEP floats": one word in capitals, inside every line."""
    if len(lines) < 3 or any(map(str.isupper, lines)):
        return None
    for word in re.findall(r" [A-Z]{3,9}(?= )", lines[0]):
        if all(f"{word} " in line for line in lines):
            return _unsure(own_separator(f"{word} "), lines[0], SPACE)
    return None


def _by_hyphens(lines: list[str]) -> Detection | None:
    """As in "otter-river swimmer". Without the spaces it would be a list of compound words."""
    parts = [line.partition("-") for line in lines]
    if len(lines) < 3 or not all(head and tail for head, _, tail in parts):
        return None
    longest = max(len(head.split()) for head, _, _ in parts)
    if longest > 2 or median(len(t.split()) for *_, t in parts) < 2:
        return None
    return Detection(
        _HYPHEN,
        sentences([phrase("Every line has a hyphen."), _unsure(_HYPHEN, lines[0], SPACE).doubt]),
    )


def _by_spaces(lines: list[str]) -> Detection:
    """With no mark, "ice cream" may be one answer, or ICE with the clue "cream"."""
    spaced = [line for line in lines if " " in line]
    if not spaced:
        return Detection(WORDS_ONLY)
    typical = median(len(line.split()) for line in spaced)
    most_are_spaced = 2 * len(spaced) > len(lines)
    has_bare_words = any(" " not in line for line in lines[1:])
    are_names = all(line.isupper() or line.istitle() for line in spaced)
    if typical > 4 or (typical > 2 and most_are_spaced and not (has_bare_words or are_names)):
        return Detection(SPACE)
    example = min(spaced, key=lambda line: len(line.split()))
    are_phrases = typical <= 2 or are_names or not most_are_spaced
    if len(spaced) == 1 or (has_bare_words and are_phrases):
        return _unsure(WORDS_ONLY, example, SPACE)
    return _unsure(SPACE, example, WORDS_ONLY)


def _with_hyphens_in_mind(detection: Detection, lines: list[str]) -> Detection:
    if len(lines) < 2 or not all("-" in line.partition(" ")[0] for line in lines):
        return detection
    doubt = phrase(
        "Every answer has a hyphen in it. If the hyphens are meant to part words from "
        "clues, put a space on each side of them."
    )
    return Detection(detection.separator, doubt)
