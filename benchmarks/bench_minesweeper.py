"""3BV against ms_toollib, no-guess boards, the cost of a click, and mean 3BV."""

import json
import statistics
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import ms_toollib

from benchmarks.report import Row, elapsed_ms, times_ms
from minesweeper.engine.bbbv import score
from minesweeper.engine.board import Board
from minesweeper.engine.game import Minefield
from minesweeper.engine.grid import Grid, Topology, grid_of
from minesweeper.engine.kind import MinesweeperKind
from minesweeper.engine.options import LEVELS
from minesweeper.engine.surveys import Chart, Survey
from puzzles.engine.errors import GenerationError

T = TypeVar("T")

KIND = MinesweeperKind()
EXPERT = "minesweeper1-30x16-99"
LARGEST = "minesweeper1-60x60-700-torus"
MEAN_SAMPLES = 20_000
#: What two timings of the same work may differ by.
NOISE = 1.15


def measure() -> Iterator[Row]:
    yield from _bbbv()
    yield from _no_guess()
    yield _clicks()
    yield _largest_clicks()
    yield from _means()


def _bbbv() -> Iterator[Row]:
    boards = [KIND.generate(f"{EXPERT}-{seed}").board for seed in range(2000)]
    peer = _best_us(ms_toollib.cal_bbbv, [_numbers(board) for board in boards])
    ours = _best_us(score, boards)
    from_text = _best_us(lambda rows: score(Board.from_rows(rows)), [b.rows() for b in boards])
    for subject, time in [("3BV of an Expert board", ours), ("The same, from rows", from_text)]:
        measured = f"{time:.1f} µs, {peer / time:.1f}× as fast as ms_toollib ({peer:.1f} µs)"
        yield Row(subject, measured, "at least 2×", peer / time >= 2)


def _no_guess() -> Iterator[Row]:
    for topology in Topology:
        codes = [KIND.read_code(f"{EXPERT}-{topology}-noguess-{seed}") for seed in range(100)]
        times = times_ms(KIND.generate, codes)
        median = statistics.median(times)
        measured = f"median {median:.0f} ms, slowest {max(times):.0f} ms"
        yield Row(f"No-guess Expert board, {topology}", measured, "under 1 s", median < 1000)
    yield Row("Giving up on a no-guess board", f"{elapsed_ms(_ask_the_impossible):.0f} ms")


def _ask_the_impossible() -> None:
    try:
        KIND.generate("minesweeper1-2x60-1-cylinder-noguess-a")
    except GenerationError:
        return
    raise AssertionError("A lone mine on a cylinder two cells round is always a guess.")


def _clicks() -> Row:
    games = [_click_times(KIND.generate(f"{EXPERT}-{seed}")) for seed in range(50)]
    early = statistics.median(time for times in games for time in times[:20]) * 1000
    late = statistics.median(time for times in games for time in times[-20:]) * 1000
    measured = f"{late:.0f} µs for the last 20, {early:.0f} µs for the first 20"
    return Row(
        "An Expert click: load, apply, view, store", measured, "no more late", late <= early * NOISE
    )


def _largest_clicks() -> Row:
    expert, largest = (
        statistics.median(_click_times(KIND.generate(f"{size}-a"))) * 1000
        for size in (EXPERT, LARGEST)
    )
    measured = f"{largest:.0f} µs, {largest / expert:.1f}× an Expert click"
    subject = "The same on a 60×60 torus, which has 7.5× the cells"
    return Row(subject, measured, "at most 5×", largest <= 5 * expert)


def _click_times(played: Minefield) -> list[float]:
    puzzle, stored = KIND.dump(played), [json.dumps(KIND.dump_state(KIND.start(played)))]

    def click(move: str) -> None:
        field = KIND.load(puzzle)
        state = KIND.load_state(field, json.loads(stored.pop()))
        KIND.apply(field, state, move)
        json.dumps(KIND.view(field, state))
        stored.append(json.dumps(KIND.dump_state(state)))

    return times_ms(click, KIND.winning_moves(played))


def _means() -> Iterator[Row]:
    for level in LEVELS:
        grids = [grid_of(level.width, level.height, topology) for topology in Topology]
        means = [_mean(grid, level.mines) for grid in grids]
        subject = f"Mean 3BV of {MEAN_SAMPLES:,} {level.name} boards: standard, cylinder, torus"
        yield Row(subject, ", ".join(f"{mean:.1f}" for mean in means))


def _mean(grid: Grid, mines: int) -> float:
    tally = Survey(Chart.HISTOGRAM, grid, mines, MEAN_SAMPLES, "bench").tally()
    return sum(bbbv * boards for bbbv, boards in enumerate(tally)) / MEAN_SAMPLES


def _best_us(work: Callable[[T], object], inputs: Sequence[T]) -> float:
    best_ms = min(elapsed_ms(lambda: [work(item) for item in inputs]) for _ in range(7))
    return best_ms * 1000 / len(inputs)


def _numbers(board: Board) -> list[list[int]]:
    """A board as ms_toollib takes it, with its numbers already worked out."""
    cells = [-1 if board.mines >> cell & 1 else count for cell, count in board.counts.items()]
    return [cells[at : at + board.width] for at in range(0, len(cells), board.width)]
