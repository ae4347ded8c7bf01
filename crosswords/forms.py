"""The maker's form. The domain functions check its values, and the form shows their verdict."""

from collections.abc import Mapping
from typing import Any

from django import forms

from crosswords.engine.kind import CrosswordKind
from crosswords.engine.languages import LANGUAGES
from crosswords.engine.reading.reader import READING_OPTIONS
from crosswords.models import MAX_NAME_LENGTH
from puzzles import registry
from puzzles.forms import OptionsForm, field_for
from puzzles.uploads.box import ListBox

EXAMPLE = "volcano - A mountain that erupts\nice cream - Frozen treat in a cone\nowl - It hoots"
WORDS_BOX = ListBox("words")


class MakerForm(OptionsForm):
    box = WORDS_BOX
    words = forms.CharField(
        label="Your words",
        help_text="One to a line, with or without a clue. Without clues you get a fill-in puzzle.",
        widget=forms.Textarea({"rows": 9, "placeholder": EXAMPLE, "dir": "auto", "wrap": "off"}),
        required=False,
    )
    name = forms.CharField(
        label="Keep this list as",
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "off"}),
        required=False,
    )

    def __init__(self, data: Mapping[str, Any] | None = None, **kwargs: Any) -> None:
        super().__init__(registry.site_named(CrosswordKind.name), data, **kwargs)
        self.fields.update({option.name: field_for(option) for option in READING_OPTIONS})
        self.fields["language"].widget = forms.Select(choices=_languages(self["language"].value()))


def _languages(chosen: str | None) -> list[tuple[str, str]]:
    """A list that was saved through the API may have any tag, and must keep it."""
    labels = {"": "Not chosen"} | {language.tag: language.label for language in LANGUAGES}
    return list((labels if not chosen or chosen in labels else labels | {chosen: chosen}).items())
