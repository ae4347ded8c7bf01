"""The maker's form. The domain functions check its values, and the form shows their verdict."""

from collections.abc import Mapping
from typing import Any

from django import forms

from crosswords.engine.kind import CrosswordKind
from crosswords.engine.languages import LANGUAGES
from crosswords.engine.reading.reader import READING_OPTIONS
from crosswords.models import MAX_NAME_LENGTH
from i18n.alphabet import in_order
from i18n.messages import phrase
from puzzles import registry
from puzzles.forms import OptionsForm, field_for
from puzzles.uploads.box import ListBox

# Translators: Three words with clues, which a child in your language would know.
EXAMPLE = phrase(
    "volcano - A mountain that erupts\nice cream - Frozen treat in a cone\nowl - It hoots"
)
WORDS_BOX = ListBox("words")


class MakerForm(OptionsForm):
    box = WORDS_BOX
    words = forms.CharField(
        label=phrase("Your words"),
        help_text=phrase(
            "One to a line, with or without a clue. Without clues you get a fill-in puzzle."
        ),
        widget=forms.Textarea({"rows": 9, "placeholder": EXAMPLE, "dir": "auto", "wrap": "off"}),
        required=False,
    )
    name = forms.CharField(
        label=phrase("Keep this list as"),
        widget=forms.TextInput({"maxlength": MAX_NAME_LENGTH, "autocomplete": "off"}),
        required=False,
    )

    def __init__(self, data: Mapping[str, Any] | None = None, **kwargs: Any) -> None:
        super().__init__(registry.site_named(CrosswordKind.name), data, **kwargs)
        self.fields.update({option.name: field_for(option) for option in READING_OPTIONS})
        self.fields["language"].widget = forms.Select(
            {"translate": "no"}, _languages(self["language"].value())
        )


def _languages(chosen: str | None) -> list[tuple[str, str]]:
    """A list that was saved through the API may have any tag, and must keep it."""
    labels = {each.tag: each.label for each in in_order(LANGUAGES, lambda each: each.label)}
    labels = {"": phrase("Not chosen"), **labels}
    return list((labels if not chosen or chosen in labels else labels | {chosen: chosen}).items())
