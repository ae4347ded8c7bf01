from django import forms

from i18n.messages import phrase
from sudokus.engine.digging import cells_in_share
from sudokus.engine.generator import LEAST_REMOVED, MOST_REMOVED
from sudokus.engine.options import LEVEL, SYMMETRY
from sudokus.engine.reading import MAX_LENGTH

_SHARES = [
    (share, phrase("%(share)s%%, leaving %(left)s", share=share, left=81 - cells_in_share(share)))
    for share in range(LEAST_REMOVED, MOST_REMOVED + 1)
]


class RemovalForm(forms.Form):
    """Only shown: the composer checks the values."""

    amount = forms.ChoiceField(
        label=phrase("How many"),
        choices=[
            (
                phrase("Enough for a level"),
                [(choice.value, choice.label) for choice in LEVEL.choices],
            ),
            (phrase("A share of the cells"), _SHARES),
        ],
    )
    symmetry = forms.ChoiceField(
        label=SYMMETRY.label, choices=[(c.value, c.label) for c in SYMMETRY.choices]
    )


class GridForm(forms.Form):
    grid = forms.CharField(
        label=phrase("The puzzle"),
        help_text=(
            phrase(
                "One line or nine, with a dot, 0 or _ for each empty cell. Bars, spaces and "
                "commas are fine, and so are cells copied from a spreadsheet. A title, a link "
                "or other text around it is left out."
            )
        ),
        max_length=MAX_LENGTH,
        # A spreadsheet's first and last cells may be empty, so its outer tabs count.
        strip=False,
        widget=forms.Textarea(
            {"rows": 11, "class": "code", "spellcheck": "false", "autocomplete": "off"}
        ),
    )
