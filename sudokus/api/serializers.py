from typing import Any

from rest_framework import serializers

from puzzles.engine.kind import Json
from sudokus.engine.grid import Clash, position, unit_name
from sudokus.engine.logic import Level
from sudokus.engine.reading import MAX_LENGTH, Reason
from sudokus.solving import Report


class SudokuGridSerializer(serializers.Serializer[Any]):
    # A spreadsheet's first and last cells may be empty, so its outer tabs count.
    grid = serializers.CharField(
        max_length=MAX_LENGTH,
        trim_whitespace=False,
        help_text="81 cells on one line or nine, with `.`, `0` or `_` for an empty one. "
        "Other text may surround them.",
    )


class SudokuClashSerializer(serializers.Serializer[Any]):
    unit = serializers.CharField(help_text="Such as `row 3`, counting from 1.")
    digit = serializers.IntegerField(min_value=1, max_value=9)
    cells = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField(), min_length=2, max_length=2),
        help_text="Each as `[x, y]`, from 0.",
    )


class SudokuSkippedSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    text = serializers.CharField(help_text="The line, or the part of it that is beside the cells.")
    reason = serializers.ChoiceField([reason.value for reason in Reason])


class SudokuReadingSerializer(serializers.Serializer[Any]):
    lines = serializers.ListField(
        child=serializers.IntegerField(), help_text="The lines that held the cells, from 1."
    )
    skipped = SudokuSkippedSerializer(many=True)
    doubts = serializers.ListField(
        child=serializers.CharField(), help_text="Where the text could mean another grid."
    )


class SudokuAnalysisSerializer(serializers.Serializer[Any]):
    """The fields from `solution` on are there only when the grid has one solution."""

    givens = serializers.CharField(help_text="The grid as it was read, with `.` for empty.")
    solutions = serializers.IntegerField(min_value=0, max_value=2, help_text="2 means several.")
    detail = serializers.CharField(help_text="The verdict in words, naming any clashes.")
    clashes = SudokuClashSerializer(many=True)
    reading = SudokuReadingSerializer()
    solution = serializers.CharField(required=False)
    level = serializers.ChoiceField([level.word for level in Level], required=False)
    technique = serializers.CharField(required=False, help_text="The hardest one needed.")
    code = serializers.CharField(required=False, help_text="Left out if no cell is empty.")


def describe(report: Report) -> Json:
    analysis = report.analysis
    body: Json = {
        "givens": analysis.grid,
        "solutions": analysis.solutions,
        "detail": str(analysis.verdict),
        "clashes": [_clash(clash) for clash in analysis.clashes],
        "reading": SudokuReadingSerializer(report.reading).data,
    }
    if sudoku := analysis.sudoku:
        grade = sudoku.grade
        body |= {"solution": sudoku.solution, "level": grade.level.word, "technique": grade.needs}
    return {**body, "code": report.puzzle.code} if report.puzzle else body


def _clash(clash: Clash) -> Json:
    cells = [position(cell) for cell in clash.cells]
    return {"unit": unit_name(clash.unit), "digit": int(clash.digit), "cells": cells}
