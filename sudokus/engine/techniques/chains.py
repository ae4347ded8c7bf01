"""Supposing a candidate, and following what it forces until that goes wrong."""

from collections.abc import Iterator
from typing import TypeAlias

from i18n.messages import phrase
from sudokus.engine.board import BROKEN, PLACE, place_singles
from sudokus.engine.grid import CELLS, cell_name
from sudokus.engine.marks import Marks, Step
from sudokus.engine.rules import RIVALS, RULES, candidate_name
from sudokus.engine.search import is_solvable

#: For each candidate, those that it forces, each with the two-way rule through which it does.
Forces: TypeAlias = dict[int, dict[int, int]]

#: The most digits that a chain may force. Longer ones are no help to a person.
MAX_CHAIN = 7


def chains(marks: Marks) -> Iterator[Step]:
    """The shortest chain of forced digits that ends in a rival of its own start."""
    forces = _forces(marks)
    best: list[int] = []
    for start in sorted(forces):
        best = _refutation(start, forces, len(best) - 2 if best else MAX_CHAIN) or best
    if best:
        start, *forced = best
        basis = [forces[cause][effect] for cause, effect in zip(best, forced, strict=False)]
        effects = list(map(candidate_name, forced))
        reason = phrase(
            "Suppose %(start)s. That forces, in turn, %(effects)s: a contradiction.",
            start=candidate_name(start),
            effects=effects,
        )
        yield Step(reason, basis, frozenset([start]))


def trials(marks: Marks) -> Iterator[Step]:
    """Candidates from which singles alone lead to a dead end."""
    for cell in _narrowest_first(marks):
        for candidate in marks.left(cell):
            if place_singles(marks.board & PLACE[candidate]) == BROKEN:
                reason = phrase(
                    "Try %(candidate)s: the singles that follow hit a dead end.",
                    candidate=candidate_name(candidate),
                )
                yield Step(reason, RULES, frozenset([candidate]))


def searches(marks: Marks) -> Iterator[Step]:
    """The last resort, for puzzles built to defeat everything else."""
    for cell in _narrowest_first(marks):
        wrong = [c for c in marks.left(cell) if not is_solvable(marks.board & PLACE[c])]
        reason = phrase(
            "No short argument helps here. Search finds one digit to fit %(cell)s.",
            cell=cell_name(cell),
        )
        yield Step(reason, RULES, frozenset(wrong))


def _narrowest_first(marks: Marks) -> list[int]:
    return [cell for count in range(2, 10) for cell in marks.having(count, CELLS)]


def _forces(marks: Marks) -> Forces:
    forces: Forces = {}
    for rule in marks.having(2, RULES):
        pair = marks.left(rule)
        for struck, forced in (pair, pair[::-1]):
            for cause in (RIVALS[struck] & marks.live) - {forced}:
                forces.setdefault(cause, {}).setdefault(forced, rule)
    return forces


def _refutation(start: int, forces: Forces, most: int) -> list[int]:
    """The shortest path of at most `most` forcings from a candidate to one of its rivals."""
    paths, seen = [[start]], {start}
    for path in paths:
        if len(path) > most:
            break
        for forced in forces.get(path[-1], ()):
            if forced in RIVALS[start]:
                return [*path, forced]
            if forced not in seen:
                seen.add(forced)
                paths.append([*path, forced])
    return []
