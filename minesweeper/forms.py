"""The lab's forms. The engine checks the values; a form shows its verdict."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from i18n.messages import phrase
from minesweeper.engine.options import TOPOLOGY
from minesweeper.engine.pasting import MAX_PASTE_LENGTH
from puzzles.engine.errors import RefusalError
from puzzles.engine.options import Option, TextOption
from puzzles.forms import field_for

BOARD = TextOption(
    name="board",
    label=phrase("The board as text"),
    help=phrase("Type or paste a row on each line: * for a mine and . for a safe cell."),
    max_length=MAX_PASTE_LENGTH,
    multiline=True,
)
EDITOR_OPTIONS = (BOARD, TOPOLOGY)


class LabForm(forms.Form):
    def __init__(
        self,
        options: Iterable[Option],
        values: Mapping[str, Any],
        refusal: RefusalError | None = None,
    ) -> None:
        super().__init__(values, label_suffix="")
        self.fields.update({option.name: field_for(option) for option in options})
        if refusal:
            self.add_error(refusal.field if refusal.field in self.fields else None, refusal.detail)
