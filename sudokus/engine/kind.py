"""Sudoku, as the rest of the site knows it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from i18n.messages import phrase
from puzzles.engine.errors import CodeError, ConflictError, OptionError
from puzzles.engine.kind import Fact, Json, Kind, Outcome
from puzzles.engine.options import Options, Preset
from puzzles.engine.shapes import Drawing
from puzzles.engine.stream import Stream
from sudokus.engine import codes
from sudokus.engine.analysis import analyse
from sudokus.engine.drawing import draw_grid
from sudokus.engine.game import Entries, move_for
from sudokus.engine.generator import Recipe, Sudoku, generate
from sudokus.engine.grid import CELLS, EMPTY, position
from sudokus.engine.hints import find_hint
from sudokus.engine.logic import Grade, Level
from sudokus.engine.options import OPTIONS, read_recipe

#: Quicker than anyone types a digit and moves on, even with the answer in front of them.
_LEAST_MS_A_DIGIT = 80
_FREE_DIGITS = 5
_NO_PUZZLE = phrase("The grid in this code is not a puzzle. Check the code for a slip.")


class SudokuKind(Kind[Sudoku, Entries]):
    name = "sudoku"
    label = phrase("Sudoku")
    plural = phrase("Sudokus")
    code_word = "sudoku"
    options = OPTIONS
    daily = {"level": "medium", "symmetry": "rotational"}
    leagues = tuple(Preset(level.word, level.label, {"level": level.word}) for level in Level)
    first_attempt_only = True

    @property
    def noun(self) -> str:
        return "Sudoku"

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        return asdict(read_recipe(given))

    def make_code(self, options: Options, seed: str) -> str:
        return str(codes.Seeded(read_recipe(options), seed))

    def read_code(self, text: str) -> str:
        parsed = codes.parse(text)
        # The first part of a long code spells a grid too, but hardly ever a possible one.
        if isinstance(parsed, codes.Typed) and not parsed.is_plausible:
            raise CodeError(_NO_PUZZLE)
        return str(parsed)

    def options_of(self, code: str) -> dict[str, Any]:
        parsed = codes.parse(code)
        if isinstance(parsed, codes.Seeded):
            return asdict(parsed.recipe)
        return asdict(Recipe(level=self.generate(code).grade.level.word))

    def size_of(self, code: str) -> tuple[str, ...]:
        parsed = codes.parse(code)
        word = parsed.recipe.level if isinstance(parsed, codes.Seeded) else None
        return tuple(level.label for level in Level if level.word == word)

    def generate(self, code: str, source: Json | None = None) -> Sudoku:
        parsed = codes.parse(code)
        if isinstance(parsed, codes.Seeded):
            return generate(parsed.recipe, Stream(code))
        analysis = analyse(parsed.givens)
        if analysis.sudoku is None or not analysis.playable:
            raise CodeError(_NO_PUZZLE)
        return analysis.sudoku

    def dump(self, puzzle: Sudoku) -> Json:
        grade = {"level": puzzle.grade.level.word, "rank": puzzle.grade.rank}
        return {"givens": puzzle.givens, "solution": puzzle.solution, **grade}

    def load(self, data: Json) -> Sudoku:
        grade = Grade(Level[data["level"].upper()], data["rank"])
        return Sudoku(data["givens"], data["solution"], grade)

    def answer(self, puzzle: Sudoku) -> str:
        return puzzle.solution

    def start(self, puzzle: Sudoku) -> Entries:
        return Entries.at_start(puzzle)

    def apply(self, puzzle: Sudoku, state: Entries, move: str) -> int:
        state.play(puzzle, move)
        return 0

    def outcome(self, puzzle: Sudoku, state: Entries) -> Outcome:
        return Outcome.PLAYING if state.unsolved else Outcome.WON

    def view(self, puzzle: Sudoku, state: Entries) -> Json:
        level = puzzle.grade.level.word
        return {"givens": puzzle.givens, "level": level, "grid": "".join(state.cells)}

    def progress(self, puzzle: Sudoku, state: Entries) -> float:
        return 1 - state.unsolved / puzzle.givens.count(EMPTY)

    def shown_progress(self, puzzle: Sudoku, state: Entries) -> float:
        """Cells filled, right or not."""
        return 1 - state.cells.count(EMPTY) / puzzle.givens.count(EMPTY)

    def least_ms(self, puzzle: Sudoku, inputs: int) -> int:
        return _LEAST_MS_A_DIGIT * max(0, puzzle.givens.count(EMPTY) - _FREE_DIGITS)

    def solution(self, puzzle: Sudoku, state: Entries) -> str:
        return puzzle.solution

    def winning_moves(self, puzzle: Sudoku) -> list[str]:
        empty = (cell for cell in CELLS if puzzle.givens[cell] == EMPTY)
        return [move_for(cell, puzzle.solution[cell]) for cell in empty]

    def hint(self, puzzle: Sudoku, state: Entries) -> Json:
        if not state.unsolved:
            raise ConflictError(phrase("The grid is already solved."))
        hint = find_hint("".join(state.cells), puzzle.solution)
        # `technique` is the plain English name, by which a program knows it.
        steps = [
            {
                "technique": str.__str__(step.technique),
                "title": step.technique,
                "text": step.text,
                "cells": [*map(position, step.cells)],
            }
            for step in hint.steps
        ]
        return {"move": move_for(hint.cell, hint.digit), "steps": steps}

    def sealed_options(self, options: Options) -> Options:
        if options.get("method") == "permutation":
            raise OptionError(
                "method",
                phrase(
                    "A sealed Sudoku needs a random grid: the hand method's pattern gives digits "
                    "away."
                ),
            )
        return options

    def facts(self, puzzle: Sudoku) -> list[Fact]:
        return [
            Fact(phrase("Level"), puzzle.grade.level.label),
            Fact(phrase("Givens"), str(81 - puzzle.givens.count(EMPTY))),
        ]

    def difficulty(self, puzzle: Sudoku) -> int:
        """The hardest technique counts first, and then the number of empty cells."""
        return 100 * puzzle.grade.rank + puzzle.givens.count(EMPTY)

    def level(self, code: str, puzzle: Sudoku) -> int:
        return puzzle.grade.level.value

    def example(self, language: str, like: str = "") -> Sudoku:
        seed = f"example{like.rpartition('-')[2][:8]}"
        return self.generate(self.make_code({"level": "easy"}, seed))

    def draw(self, puzzle: Sudoku, *, solved: bool = False) -> Drawing:
        return draw_grid(puzzle.givens, puzzle.solution if solved else None)
