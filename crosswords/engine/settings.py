"""What a crossword is made from, and the code that writes it down."""

import re
from dataclasses import dataclass

from crosswords.engine.hands import read_hand, write_hand
from i18n.messages import Message, phrase
from puzzles.engine.errors import CodeError
from puzzles.engine.seeds import SEED_ALPHABET, read_seed

CODE_PREFIX = "crossword1"
DENSE, SPARSE = "dense", "sparse"
#: The style that pages start with: a short search for a theme, and dense for anyone's own words.
AUTO_STYLE = "auto"
MIN_SIZE, MAX_SIZE = 3, 40
MIN_COUNT, MAX_COUNT = 2, 300
MIN_LENGTH, MAX_LENGTH = 2, MAX_SIZE
MAX_VARIETY = 5

_EXAMPLE = f"{CODE_PREFIX}-animals-d13w15-k3j9x2"
_STYLES = {style[0]: style for style in (DENSE, SPARSE, AUTO_STYLE)}
_GRID = re.compile(
    r"(?P<style>[dsa])(?P<size>[0-9]{1,4})?(?:w(?P<count>[0-9]{1,4}))?"
    r"(?:min(?P<min_length>[0-9]{1,4}))?(?:max(?P<max_length>[0-9]{1,4}))?"
    r"(?:v(?P<variety>[0-9]{1,4}))?"
    rf"(?:h(?P<hand>[{SEED_ALPHABET}]+))?"
)
_SIZE = phrase("The grid size is %(number)s; it must be from %(least)s to %(most)s.")
_COUNT = phrase("The number of words is %(number)s; it must be from %(least)s to %(most)s.")
_SHORTEST = phrase("The shortest word is %(number)s; it must be from %(least)s to %(most)s.")
_LONGEST = phrase("The longest word is %(number)s; it must be from %(least)s to %(most)s.")
_VARIETY = phrase("The variety is %(number)s; it must be from %(least)s to %(most)s.")


@dataclass(frozen=True)
class Settings:
    """`origin` is a theme's name or a stored list's key. None leaves a choice to the generator."""

    origin: str
    style: str = DENSE
    size: int | None = None
    count: int | None = None
    min_length: int = MIN_LENGTH
    max_length: int = MAX_LENGTH
    #: Above 0, any layout of all the words will do, in up to so many more cells each way.
    variety: int = 0
    #: Above 0, it names the only words of the list that may be drawn. See hands.py.
    hand: int = 0


def write_code(settings: Settings, seed: str) -> str:
    grid = (
        settings.style[0],
        str(settings.size or ""),
        f"w{settings.count}" if settings.count else "",
        f"min{settings.min_length}" if settings.min_length != MIN_LENGTH else "",
        f"max{settings.max_length}" if settings.max_length != MAX_LENGTH else "",
        f"v{settings.variety}" if settings.variety else "",
        f"h{write_hand(settings.hand)}" if settings.hand else "",
    )
    return f"{CODE_PREFIX}-{settings.origin}-{''.join(grid)}-{seed}"


def parse_code(text: str) -> tuple[Settings, str]:
    """The settings and seed of a tidied code, or CodeError."""
    version, *parts = text.split("-", 3)
    if version != CODE_PREFIX:
        raise CodeError(
            phrase(
                "The version is not known: a crossword code starts “%(code_prefix)s-”.",
                code_prefix=CODE_PREFIX,
            )
        )
    if len(parts) < 2:
        raise CodeError(
            phrase(
                "A crossword code has a word list, a grid and a seed, as in %(example)s.",
                example=_EXAMPLE,
            )
        )
    return _read_grid(parts[0], parts[1]), read_seed("".join(parts[2:]))


def _read_grid(origin: str, text: str) -> Settings:
    grid = _GRID.fullmatch(text)
    if grid is None:
        raise CodeError(
            phrase(
                "The grid part “%(text)s” should look like d13w15, as in %(example)s.",
                text=text[:30],
                example=_EXAMPLE,
            )
        )
    shortest = _number(grid["min_length"], _SHORTEST, MIN_LENGTH, MAX_LENGTH) or MIN_LENGTH
    return Settings(
        origin,
        style=_STYLES[grid["style"]],
        size=_number(grid["size"], _SIZE, MIN_SIZE, MAX_SIZE),
        count=_number(grid["count"], _COUNT, MIN_COUNT, MAX_COUNT),
        min_length=shortest,
        max_length=_number(grid["max_length"], _LONGEST, shortest, MAX_LENGTH) or MAX_LENGTH,
        variety=_number(grid["variety"], _VARIETY, 1, MAX_VARIETY) or 0,
        hand=read_hand(grid["hand"]) if grid["hand"] else 0,
    )


def _number(digits: str | None, problem: Message, least: int, most: int) -> int | None:
    if digits is None:
        return None
    if not least <= int(digits) <= most:
        raise CodeError(problem.filled(number=int(digits), least=least, most=most))
    return int(digits)
