"""What changed between two views of a game, for clients that hold the first."""

from operator import ne
from typing import Any

from puzzles.engine.kind import Json
from puzzles.engine.replay import Game


def changes_between(before: Game, after: Game) -> Json:
    own = after.kind.changes(after.puzzle, before.state, after.state)
    return own or delta(before.view, after.view)


def delta(before: Json, after: Json) -> Json:
    """Changed fields go whole in `fields`; a grid of text rows is patched through `cells`."""
    fields, cells = {}, {}
    for name, value in after.items():
        if name in before and before[name] == value:
            continue
        if _are_like_grids(before.get(name), value):
            cells[name] = _patches(before[name], value)
        else:
            fields[name] = value
    return {"fields": fields, "cells": cells}


def _are_like_grids(old: Any, new: Any) -> bool:
    if not (isinstance(old, list) and isinstance(new, list)):
        return False
    is_text = {*map(type, old), *map(type, new)} == {str}
    return is_text and list(map(len, old)) == list(map(len, new))


def _patches(old_rows: list[str], new_rows: list[str]) -> list[tuple[int, int, str]]:
    """For each changed row: the column and row at which to write, and the text."""
    patches = []
    for y, (old, new) in enumerate(zip(old_rows, new_rows, strict=True)):
        if old != new:
            differs = bytes(map(ne, old, new))
            x = differs.index(True)
            patches.append((x, y, new[x : differs.rindex(True) + 1]))
    return patches
