"""Form fields for a kind's options. The kind checks the values; the form shows its verdict."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest

from i18n.messages import phrase
from puzzles.engine.errors import RefusalError
from puzzles.engine.options import ChoiceOption, FlagOption, NumberOption, Option, TextOption
from puzzles.registry import KindSite


def posted_fields(request: HttpRequest) -> dict[str, object]:
    """A form's text and files together, as `catalogue.read_request` takes them."""
    return {**request.POST.dict(), **request.FILES.dict()}


def field_for(option: Option) -> forms.Field:
    shared: dict[str, Any] = {
        "label": option.label,
        "help_text": option.help,
        "initial": option.default,
        "required": False,
    }
    match option:
        case NumberOption():
            bounds = {"min": option.least, "max": option.most, "inputmode": "numeric"}
            return forms.CharField(widget=forms.NumberInput(bounds), **shared)
        case ChoiceOption():
            return forms.CharField(widget=forms.Select(choices=choices_for(option)), **shared)
        case FlagOption():
            return forms.BooleanField(**shared)
        case TextOption(multiline=True):
            return forms.CharField(widget=forms.Textarea({"rows": 6}), **shared)
    return forms.CharField(**shared)


def choices_for(option: ChoiceOption) -> list[tuple[str, str]]:
    blank = [("", phrase("Not chosen"))] if option.default is None else []
    return blank + [
        (choice.value, f"{choice.label}: {choice.help}" if choice.help else choice.label)
        for choice in option.choices
    ]


class OptionsForm(forms.Form):
    """Render it with `puzzles/options.html`, which honours the kind's own template."""

    def __init__(
        self, site: KindSite, data: Mapping[str, Any] | None = None, **kwargs: Any
    ) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.site = site
        self.initial = {**site.suggested_options, **self.initial}
        self.fields.update({option.name: field_for(option) for option in site.kind.options})

    def show(self, refusal: RefusalError) -> None:
        self.add_error(refusal.field if refusal.field in self.fields else None, refusal.detail)
