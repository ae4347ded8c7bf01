"""Minesweeper, as runs, boards, challenges and printing know it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from i18n.messages import counted_phrase, phrase, phrase_in_context, sentences
from minesweeper.engine import codes, drawing, game, laying
from minesweeper.engine.bbbv import score
from minesweeper.engine.board import Board
from minesweeper.engine.game import Minefield, Sweep
from minesweeper.engine.grid import Topology, first, grid_of
from minesweeper.engine.mosaic import mosaic_of, rules_of
from minesweeper.engine.options import (
    LEVELS,
    OPTIONS,
    TOPOLOGY_LABELS,
    Level,
    level_of,
    read_game_options,
    stretched,
)
from puzzles.engine.errors import GenerationError
from puzzles.engine.kind import Fact, Json, Kind, Measure, Outcome
from puzzles.engine.options import Options
from puzzles.engine.shapes import Drawing, Sheet, TextBlock
from puzzles.engine.stream import Stream

#: A burst of a few clicks can be instant, but nobody keeps up 25 a second.
_FREE_CLICKS, _LEAST_CLICK_MS = 5, 40
_LEAST_CONTEST_BBBV = 2
#: The longest short sides of an easy, a medium and a hard Mosaic.
_LEVEL_SIDES = (10, 16, 24)


class MinesweeperKind(Kind[Minefield, Sweep]):
    name = "minesweeper"
    label = phrase("Minesweeper")
    plural = phrase("Minesweeper boards")
    code_word = codes.WORD
    options = OPTIONS
    presets = tuple(level.preset for level in LEVELS)
    leagues = tuple(level.league(topology) for level in LEVELS for topology in Topology)
    # It fits a phone, and with one attempt nobody should lose by a guess.
    daily = {"width": 12, "height": 12, "mines": 22, "no_guess": True}
    measures = (
        Measure("bbbv", "3BV"),
        Measure("bbbv_per_second", phrase("3BV/s"), decimals=2, ranks=True),
        Measure("clicks", phrase("Clicks")),
        Measure("efficiency", phrase("Efficiency"), unit="%", ranks=True),
    )
    first_attempt_only = True
    answers_each_move = True
    sheet_reveals = True
    stretches = "height"
    left_by_rules = 0.93

    @property
    def sheet_label(self) -> str:
        return phrase("Mosaic")

    @property
    def sheet_plural(self) -> str:
        return phrase("Mosaics")

    @property
    def noun(self) -> str:
        return "Minesweeper board"

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        return read_game_options(given)

    def stretched(self, given: Options, proportion: float, looks: Options) -> Options:
        return stretched(given, proportion)

    def make_code(self, options: Options, seed: str) -> str:
        return str(codes.SeededCode(options, seed))

    def read_code(self, text: str) -> str:
        return str(codes.parse(text))

    def options_of(self, code: str) -> dict[str, Any]:
        return dict(codes.parse(code).options)

    def size_of(self, code: str) -> tuple[str, ...]:
        options = self.options_of(code)
        size = (options["width"], options["height"], options["mines"])
        mines = counted_phrase("%(count)s mine", "%(count)s mines", size[2])
        labels = (
            (level.preset.label,) if (level := level_of(*size)) else (f"{size[0]}×{size[1]}", mines)
        )
        topology = Topology(options["topology"])
        return labels if topology is Topology.STANDARD else (*labels, TOPOLOGY_LABELS[topology])

    def generate(self, code: str, source: Json | None = None) -> Minefield:
        parsed = codes.parse(code)
        if isinstance(parsed, codes.DrawnCode):
            return _drawn_field(parsed.board)
        options = parsed.options
        grid = grid_of(options["width"], options["height"], Topology(options["topology"]))
        lay = laying.lay_without_guesses if options["no_guess"] else laying.lay_at_random
        board, start = lay(grid, options["mines"], Stream(code))
        return Minefield(board, start, options["no_guess"])

    def dump(self, puzzle: Minefield) -> Json:
        return {"rows": puzzle.board.rows(), **_settings(puzzle)}

    def load(self, data: Json) -> Minefield:
        board = Board.from_rows(data["rows"], Topology(data["topology"]))
        return Minefield(board, board.grid.cell(*data["start"]), data["no_guess"])

    def answer(self, puzzle: Minefield) -> str:
        return "/".join(puzzle.board.rows())

    def start(self, puzzle: Minefield) -> Sweep:
        return Sweep()

    def apply(self, puzzle: Minefield, state: Sweep, move: str) -> int:
        game.click(puzzle.board, state, move)
        return 0

    def outcome(self, puzzle: Minefield, state: Sweep) -> Outcome:
        if state.hit is not None:
            return Outcome.LOST
        return Outcome.WON if state.opened == puzzle.board.safe else Outcome.PLAYING

    def view(self, puzzle: Minefield, state: Sweep) -> Json:
        board = puzzle.board
        size = {"width": board.width, "height": board.height, "mines": board.mine_count}
        view = {**size, **_settings(puzzle), "cells": game.seen_rows(board, state)}
        if state.hit is not None and not state.is_secret:
            view["wrong_flags"] = game.wrong_flags(board, state)
        return view

    def keeping_secret(self, state: Sweep) -> Sweep:
        return replace(state, is_secret=True)

    def progress(self, puzzle: Minefield, state: Sweep) -> float:
        return state.opened.bit_count() / puzzle.board.safe.bit_count()

    def least_ms(self, puzzle: Minefield, inputs: int) -> int:
        return _LEAST_CLICK_MS * max(0, inputs - _FREE_CLICKS)

    def measure(self, puzzle: Minefield, state: Sweep, time_ms: int) -> dict[str, float]:
        bbbv = score(puzzle.board).bbbv
        return {
            "bbbv": bbbv,
            "bbbv_per_second": bbbv * 1000 / time_ms if time_ms else 0,
            "clicks": state.clicks,
            "efficiency": bbbv * 100 / state.clicks,
        }

    def never_ranks(self, code: str) -> str | None:
        drawn = isinstance(codes.parse(code), codes.DrawnCode)
        return (
            phrase("Boards from the editor never rank: their codes hold the mines.")
            if drawn
            else None
        )

    def dump_state(self, state: Sweep) -> Json:
        cells = {"opened": f"{state.opened:x}", "flagged": f"{state.flagged:x}"}
        return {**cells, "hit": state.hit, "clicks": state.clicks}

    def load_state(self, puzzle: Minefield, data: Json) -> Sweep:
        return Sweep(int(data["opened"], 16), int(data["flagged"], 16), data["hit"], data["clicks"])

    def solution(self, puzzle: Minefield, state: Sweep) -> list[str]:
        return puzzle.board.rows()

    def winning_moves(self, puzzle: Minefield) -> list[str]:
        return game.fewest_clicks(puzzle)

    def is_contest(self, puzzle: Minefield) -> bool:
        level = _level(puzzle.board)
        return score(puzzle.board).bbbv >= (level.least_bbbv if level else _LEAST_CONTEST_BBBV)

    def league_of(self, code: str, puzzle: Minefield) -> str | None:
        level = _level(puzzle.board)
        if level is None or not self.is_contest(puzzle) or self.never_ranks(code):
            return None
        return level.league(puzzle.board.topology).name

    def facts(self, puzzle: Minefield) -> list[Fact]:
        board = puzzle.board
        facts = [
            Fact(phrase("Size"), f"{board.width}×{board.height}"),
            Fact(phrase("Mines"), str(board.mine_count)),
            Fact(phrase("Topology"), TOPOLOGY_LABELS[board.topology]),
        ]
        return (
            [*facts, Fact(phrase("Guessing"), phrase("Not needed"))] if puzzle.no_guess else facts
        )

    def sheet_facts(self, puzzle: Minefield) -> list[Fact]:
        """A Mosaic has no mines and no guessing, and its rules say which edges wrap."""
        return self.facts(puzzle)[:1]

    def difficulty(self, puzzle: Minefield) -> int:
        return score(puzzle.board).bbbv

    def level(self, code: str, puzzle: Minefield) -> int:
        side = min(puzzle.board.width, puzzle.board.height)
        return 1 + sum(side > most for most in _LEVEL_SIDES)

    def example(self, language: str, like: str = "") -> Minefield:
        rows = [".**.**.", "*******", "*******", ".*****.", "..***..", "...*...", "......."]
        return _drawn_field(Board.from_rows(rows, Topology.STANDARD))

    def draw(self, puzzle: Minefield, *, solved: bool = False) -> Drawing:
        return drawing.draw_uncovered(puzzle.board) if solved else drawing.draw_covered(puzzle)

    def sheet(self, puzzle: Minefield, *, solved: bool = False) -> Sheet:
        """Paper cannot answer a click, so a board is printed as its Mosaic."""
        mosaic = mosaic_of(puzzle.board)
        picture = drawing.draw_mosaic(mosaic, solved=solved)
        if solved:
            return Sheet(picture)
        text = sentences([rules_of(puzzle.board), mosaic.note])
        rules = TextBlock(phrase_in_context("in a book", "How to play"), [("", text)])
        own = [TextBlock("", [("", sentences(mosaic.own_rules))])] if mosaic.own_rules else []
        return Sheet(picture, [rules], beyond_rules=own)


def _drawn_field(board: Board) -> Minefield:
    if not board.safe:
        raise GenerationError(
            phrase("This board is all mines. Remove one, so that there is a safe cell.")
        )
    return Minefield(board, first(board.zeros or board.safe))


def _settings(field: Minefield) -> Json:
    start = list(field.board.grid.place(field.start))
    return {"topology": field.board.topology.value, "no_guess": field.no_guess, "start": start}


def _level(board: Board) -> Level | None:
    return level_of(board.width, board.height, board.mine_count)
