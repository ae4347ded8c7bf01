"""What each button of the composer does. Its state is in the address; nothing is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from i18n.messages import phrase
from puzzles import slow_work
from puzzles.engine.errors import RefusalError
from puzzles.engine.stream import Stream
from puzzles.ids import new_seed
from sudokus.engine.composition import Composition
from sudokus.engine.generator import remove_digits
from sudokus.engine.options import read_recipe

_HANDLE = re.compile(r"(band|stack|row|column)([1-9])")
_PROMPTS = {
    "band": phrase("Now choose the band to swap with band %(number)s."),
    "stack": phrase("Now choose the stack to swap with stack %(number)s."),
    "row": phrase("Now choose the row to swap with row %(number)s."),
    "column": phrase("Now choose the column to swap with column %(number)s."),
}


@dataclass(frozen=True)
class Desk:
    composition: Composition
    #: The first of two parts to swap, such as `row2`.
    picked: str = ""
    problem: str = ""

    @property
    def prompt(self) -> str:
        if handle := _HANDLE.fullmatch(self.picked):
            return _PROMPTS[handle[1]].filled(number=handle[2])
        return self.composition.last


def work(given: Mapping[str, str]) -> Desk:
    """The desk after the action `do`. A refusal leaves it as it was, and says why."""
    desk = Desk(Composition())
    try:
        desk = Desk(Composition.read(given.get("steps", "")), given.get("picked", ""))
        return _act(desk, given.get("do", ""), given)
    except RefusalError as refusal:
        return replace(desk, problem=refusal.detail)


def _act(desk: Desk, action: str, given: Mapping[str, str]) -> Desk:
    composition = desk.composition
    match action:
        case "":
            return desk
        case "undo":
            return Desk(composition.undone())
        case "restart":
            return Desk(Composition())
        case "remove":
            recipe = read_recipe(_removal_options(given))
            puzzle = slow_work.run(remove_digits, composition.solution, recipe, Stream(new_seed()))
            return Desk(composition.keeping(puzzle.givens))
    if handle := _HANDLE.fullmatch(action):
        return _pick(desk, *handle.groups())
    return Desk(composition.then(action))


def _pick(desk: Desk, part: str, number: str) -> Desk:
    if desk.picked == part + number:
        return Desk(desk.composition)
    if desk.picked[:-1] == part:
        return Desk(desk.composition.then(desk.picked + number))
    return Desk(desk.composition, part + number)


def _removal_options(given: Mapping[str, str]) -> dict[str, str]:
    amount = given.get("amount", "")
    return {
        "removed" if amount.isdigit() else "level": amount,
        "symmetry": given.get("symmetry", ""),
    }
