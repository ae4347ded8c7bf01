"""Codes: `minesweeper1-30x16-99-torus-noguess-k3j9x2`, or `minesweeper1-4x4-drawn-8000`."""

import re
from dataclasses import dataclass
from typing import Any

from i18n.messages import counted_phrase, phrase
from minesweeper.engine.board import MINE, SAFE, Board
from minesweeper.engine.grid import Topology
from minesweeper.engine.options import MAX_SIDE, MIN_SIDE, read_game_options
from puzzles.engine.errors import CodeError, OptionError
from puzzles.engine.options import Options
from puzzles.engine.seeds import read_seed

WORD = "minesweeper"
_PREFIX, _DRAWN, _NO_GUESS = f"{WORD}1", "drawn", "noguess"
_EXAMPLE = f"{_PREFIX}-9x9-10-k3j9x2"
#: Crockford's base 32, which leaves out the letters that are misread on paper.
_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_MISREAD = str.maketrans("oil", "011")
_CELLS_PER_DIGIT = 5


@dataclass(frozen=True)
class SeededCode:
    """A board that is laid from a seed."""

    options: Options
    seed: str

    def __str__(self) -> str:
        options = self.options
        head = f"{_PREFIX}-{options['width']}x{options['height']}-{options['mines']}"
        no_guess = [_NO_GUESS] if options["no_guess"] else []
        return "-".join([head, *_topology_part(options["topology"]), *no_guess, self.seed])


@dataclass(frozen=True)
class DrawnCode:
    """A board from the editor. Its code spells out the mines."""

    board: Board

    @property
    def options(self) -> dict[str, Any]:
        """The nearest options for a random board."""
        width, height = max(self.board.width, MIN_SIDE), max(self.board.height, MIN_SIDE)
        mines = min(max(self.board.mine_count, 1), width * height - 1)
        given = {"width": width, "height": height, "mines": mines}
        return read_game_options(given | {"topology": self.board.topology.value})

    def __str__(self) -> str:
        board = self.board
        head = f"{_PREFIX}-{board.width}x{board.height}-{_DRAWN}"
        return "-".join([head, *_topology_part(board.topology), _spell(board)])


def parse(text: str) -> SeededCode | DrawnCode:
    """The meaning of a tidied code, or CodeError."""
    parts = text.replace("-no-guess-", f"-{_NO_GUESS}-").split("-")
    version, size, mines, *rest = parts + [""] * (3 - len(parts))
    if version != _PREFIX:
        raise CodeError(
            phrase(
                "A Minesweeper code starts with “%(prefix)s-”, as in %(example)s.",
                prefix=_PREFIX,
                example=_EXAMPLE,
            )
        )
    width, height = _read_size(size)
    *words, last = rest or [""]
    topology, no_guess = _read_words(words)
    if mines == _DRAWN and not no_guess:
        return DrawnCode(_read_layout(last, width, height, topology))
    if not re.fullmatch(r"[0-9]{1,4}", mines):
        raise CodeError(
            phrase("The number of mines must follow the size, as in %(example)s.", example=_EXAMPLE)
        )
    given = {"width": width, "height": height, "mines": mines, "no_guess": no_guess}
    try:
        options = read_game_options(given | {"topology": topology.value})
    except OptionError as error:
        raise CodeError(error.detail) from None
    return SeededCode(options, read_seed(last))


def _topology_part(topology: str) -> list[str]:
    return [] if topology == Topology.STANDARD else [topology]


def _read_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", text)
    if not size:
        raise CodeError(
            phrase("The size must be a width, x and a height, as in %(example)s.", example=_EXAMPLE)
        )
    width, height = int(size[1]), int(size[2])
    if not 1 <= width <= MAX_SIDE:
        raise CodeError(
            phrase(
                "The width is %(width)s, and boards have sides of up to %(most)s.",
                width=width,
                most=MAX_SIDE,
            )
        )
    if not 1 <= height <= MAX_SIDE:
        raise CodeError(
            phrase(
                "The height is %(height)s, and boards have sides of up to %(most)s.",
                height=height,
                most=MAX_SIDE,
            )
        )
    return width, height


def _read_words(words: list[str]) -> tuple[Topology, bool]:
    topologies = [word for word in words if word != _NO_GUESS]
    if stray := [word for word in topologies if word not in tuple(Topology)]:
        raise CodeError(
            phrase(
                "“%(stray)s” is not part of a Minesweeper code. Between the mines and the seed "
                "there may be cylinder or torus, and %(no_guess)s.",
                stray=stray[0][:20],
                no_guess=_NO_GUESS,
            )
        )
    if len(topologies) > 1:
        raise CodeError(phrase("The code names more than one topology."))
    return Topology(topologies[0] if topologies else Topology.STANDARD), _NO_GUESS in words


def _spell(board: Board) -> str:
    bits = "".join(board.rows()).replace(MINE, "1").replace(SAFE, "0")
    groups = (bits[at : at + _CELLS_PER_DIGIT] for at in range(0, len(bits), _CELLS_PER_DIGIT))
    return "".join(_DIGITS[int(group.ljust(_CELLS_PER_DIGIT, "0"), 2)] for group in groups)


def _read_layout(text: str, width: int, height: int, topology: Topology) -> Board:
    text, length = text.translate(_MISREAD), -(-width * height // _CELLS_PER_DIGIT)
    if len(text) != length:
        raise CodeError(
            counted_phrase(
                "The layout of a %(width)s×%(height)s board has %(count)s character, not "
                "%(number)s. Check that the whole code was copied.",
                "The layout of a %(width)s×%(height)s board has %(count)s characters, not "
                "%(number)s. Check that the whole code was copied.",
                length,
                width=width,
                height=height,
                number=len(text),
            )
        )
    if stray := [character for character in text if character not in _DIGITS]:
        raise CodeError(phrase("The layout cannot hold “%(stray)s”.", stray=stray[0]))
    bits = "".join(f"{_DIGITS.index(digit):0{_CELLS_PER_DIGIT}b}" for digit in text)
    if "1" in bits[width * height :]:
        raise CodeError(phrase("The layout's last character puts a mine outside the board."))
    cells = bits.replace("1", MINE).replace("0", SAFE)
    return Board.from_rows([cells[y * width :][:width] for y in range(height)], topology)
