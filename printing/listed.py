"""The puzzles behind a list of codes."""

import time
from collections.abc import Collection, Iterator, Sequence

from django.utils import timezone

from i18n.messages import phrase
from printing.code_lists import Line, Problem, problem_at, refusal_for
from printing.engine.options import Selection
from printing.engine.remarks import Remark, out_of_range
from printing.search import NoneInRangeError
from puzzles import catalogue, registry
from puzzles.catalogue import Puzzle, SealedError
from puzzles.engine.errors import CodeError, GenerationError
from puzzles.models import Source, StoredPuzzle


def puzzles_for(codes: Collection[str]) -> Iterator[Puzzle]:
    """The puzzle for each canonical code, made only when it is reached. Refuses a sealed one."""
    stored = StoredPuzzle.objects.in_bulk(codes, field_name="code")
    for code in codes:
        row = stored.get(code)
        if row and row.is_sealed:
            raise SealedError
        yield catalogue.from_stored(row) if row else catalogue.build(*catalogue.read_code(code))


def lines_of(codes: Sequence[str]) -> list[Line]:
    """Canonical codes, as if each stood on a line of its own."""
    return [Line(number, registry.kind_for(code), code) for number, code in enumerate(codes, 1)]


def check_available(lines: Sequence[Line]) -> None:
    """Refuse codes that are sealed, or whose word list this site does not have."""
    rows = StoredPuzzle.objects.filter(code__in={line.code for line in lines})
    sealed = set(rows.filter(sealed_until__gt=timezone.now()).values_list("code", flat=True))
    keys = {line: key for line in lines if (key := line.kind.source_key(line.code))}
    known = set(Source.objects.filter(key__in=set(keys.values())).values_list("key", flat=True))
    for line in lines:
        if line.code in sealed:
            raise _sealed_at(line)
    missing = [line for line, key in keys.items() if key not in known]
    if missing:
        detail = phrase(
            "This site does not have its word list. A code works only where it was made."
        )
        raise refusal_for([Problem(line.number, line.code, detail) for line in missing])


def puzzles_on(lines: Sequence[Line]) -> Iterator[Puzzle]:
    """As `puzzles_for`, with refusals that name the line."""
    puzzles = puzzles_for([line.code for line in lines])
    for line in lines:
        try:
            yield next(puzzles)
        except (CodeError, GenerationError) as error:
            raise refusal_for([Problem(line.number, line.code, error.detail)]) from None
        except SealedError:
            raise _sealed_at(line) from None


def first_puzzles(lines: Sequence[Line], seconds: float) -> list[Puzzle]:
    """As many from the front as that much processor time allows, and at least one."""
    began, found = time.thread_time(), list[Puzzle]()
    for puzzle in puzzles_on(lines):
        found.append(puzzle)
        if time.thread_time() - began > seconds:
            break
    return found


def first_in_range(
    lines: Sequence[Line], selection: Selection, seconds: float
) -> tuple[list[Puzzle], list[Remark]]:
    """`first_puzzles`, as those that are wanted and remarks on the others."""
    wanted, removed = [], []
    for line, puzzle in zip(lines, first_puzzles(lines, seconds), strict=False):
        if selection.admits(difficulty := puzzle.kind.difficulty(puzzle.content)):
            wanted.append(puzzle)
        else:
            removed.append(out_of_range(line.number, line.code, difficulty, selection))
    if len(removed) == len(lines):
        raise NoneInRangeError(selection, [remark.difficulty or 0 for remark in removed])
    return wanted, removed


def _sealed_at(line: Line) -> SealedError:
    error = SealedError()
    error.detail, error.field = problem_at(line.number, line.code, error.detail), "codes"
    return error
