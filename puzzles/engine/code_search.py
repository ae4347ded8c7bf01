"""Finding a code among the other words of a message.

Spaces inside a code are ignored, since people type them and lines wrap. So a space after the seed
is in doubt: in `b20x15-k3j 9x2` the seed goes on, and in `b20x15-k3j9x2 lol` it has ended.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple, TypeAlias

from i18n.messages import phrase
from puzzles.engine.codes import PLAY_LINK, WRAPPING, as_seen, is_tidy, plain_character, tidy_code
from puzzles.engine.errors import CodeError
from puzzles.engine.seeds import SEED_ALPHABET, SEED_LENGTH

#: Gives the canonical form of tidied text, or raises CodeError.
Reader: TypeAlias = Callable[[str], str]
#: Gives those of the codes whose puzzles the site has already.
Lookup: TypeAlias = Callable[[Collection[str]], Collection[str]]

#: A code is tried over this many words, from this many places. Both bound the work.
_MOST_WORDS, _MOST_STARTS = 100, 40
#: How the codes of every kind begin: `b20x15-`, `sudoku1-`.
_HEAD = re.compile(r"[a-z]{1,20}[0-9][a-z0-9]{0,20}-")
_NEW_SEED = re.compile(rf"-[{SEED_ALPHABET}]{{{SEED_LENGTH}}}\Z")
_LINK_AND_QUERY = re.compile(rf"(?:{PLAY_LINK.pattern})(?:[?#]\S*)?", re.IGNORECASE)
#: Any other star is chat markup.
_STAR_IN_WORD = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")
_STAR_IN_SIZE = re.compile(r"(?<=\d)\s*\*\s*(?=\d)")
_EMOJI = "\u2600-\u27bf\U0001f000-\U0001faff"
#: What may follow a short seed. Anything else, as in `k3j9x@`, is a slip in the seed.
_CLEAR_END = re.compile(rf"[{re.escape(WRAPPING)}{_EMOJI}]*(?:[\s/]|\Z)")


class _Word(NamedTuple):
    text: str
    #: Whether only spaces follow it, so that a code may go on in the next word.
    joins: bool
    ends_clearly: bool


def _know_none(codes: Collection[str]) -> Collection[str]:
    return ()


def find_code(text: str, read: Reader, known: Lookup = _know_none) -> str:
    """The one code in the text, or a CodeError that says what is wrong."""
    if is_tidy(text):
        return read(text)
    match find_codes(text, read, known):
        case [code]:
            return code
        case [first, second, *_]:
            raise CodeError(
                phrase(
                    "That holds more than one code, %(first)s and %(second)s. Keep just one.",
                    first=first,
                    second=second,
                )
            )
    try:
        return read(tidy_code(text))
    except CodeError:
        # A damaged code is a better thing to blame than the words around it.
        for word in _words(text):
            if _HEAD.match(word.text):
                read(word.text)
        raise


def find_codes(text: str, read: Reader, known: Lookup = _know_none) -> list[str]:
    """Each different code in the text, in order."""
    words = _words(text)
    starts = [at for at in range(len(words)) if _may_start(words[at : at + _MOST_WORDS])]
    if len(starts) > _MOST_STARTS:
        raise CodeError(phrase("That holds too many things that look like codes. Keep just one."))
    found, end = list[str](), len(words)
    # From the last, so that no seed runs on into the next code.
    for start in reversed(starts):
        if readings := _readings(words[start:end][:_MOST_WORDS], read):
            found.insert(0, _choose(readings, known))
            end = start
    # A preview may show a link cut short, beside the whole one.
    cut = {code for code in found if any(_is_cut_from(code, other, text) for other in found)}
    return [code for code in dict.fromkeys(found) if code not in cut]


def _is_cut_from(code: str, other: str, text: str) -> bool:
    return code != other and other.startswith(code) and f"{code}..." in as_seen(text).lower()


def _words(text: str) -> list[_Word]:
    text = _LINK_AND_QUERY.sub(_closed_link, as_seen(text))
    text = _STAR_IN_SIZE.sub(" x ", _STAR_IN_WORD.sub("x", text)).replace("—", " - ")
    plain = "".join(each if each == "*" else plain_character(each) for each in text)
    words, at = [], 0
    runs = [(is_word, "".join(run)) for is_word, run in groupby(plain, _is_of_word)]
    for index, (is_word, run) in enumerate(runs):
        at += len(run)
        if is_word:
            gap = runs[index + 1][1] if at < len(plain) else ""
            words.append(_Word(run, gap.isspace(), bool(_CLEAR_END.match(plain, at))))
    return words


def _closed_link(link: re.Match[str]) -> str:
    """A link shows where its code ends, even if its line was wrapped."""
    return f"/play/{''.join((link[1] or link[2]).splitlines())}/"


def _is_of_word(character: str) -> bool:
    """Scripts without capitals, such as Chinese, may put no space between a code and a word."""
    category = unicodedata.category(character)
    return character == "-" or (category[0] in "LMN" and category != "Lo")


def _may_start(words: Sequence[_Word]) -> bool:
    text = "".join(word.text for word in words)
    return bool(words[0].text.strip("-") and _HEAD.match(text.lstrip("-")))


def _readings(words: Sequence[_Word], read: Reader) -> list[str]:
    """The codes that begin with the first word, shortest first."""
    codes = list(dict.fromkeys(_codes_from(words, read)))
    # In `…-noguess - k3j9x2`, what first looks like a seed is not one.
    most_parts = max((code.count("-") for code in codes), default=0)
    return [code for code in codes if code.count("-") == most_parts]


def _codes_from(words: Sequence[_Word], read: Reader) -> Iterator[str]:
    text = ""
    for word in words:
        text = re.sub("-+", "-", text + word.text)
        with suppress(CodeError):
            code = read(text.strip("-"))
            if word.ends_clearly or _has_whole_seed(code):
                yield code
        if not word.joins:
            return


def _choose(readings: list[str], known: Lookup) -> str:
    """The longest that the site knows. Failing that, a seed ends once it is long enough."""
    usual = next(filter(_has_whole_seed, readings), readings[-1])
    if _NEW_SEED.search(usual):
        # Pieces that add up to a seed such as the site makes were not meant to stand alone.
        readings = readings[readings.index(usual) :]
    stored = known(readings) if len(readings) > 1 else ()
    return next((code for code in reversed(readings) if code in stored), usual)


def _has_whole_seed(code: str) -> bool:
    return len(code.rpartition("-")[2]) >= SEED_LENGTH
