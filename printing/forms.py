"""The order form. `read_wish` checks the values; these forms only show them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from i18n import languages
from i18n.messages import phrase, sentences
from printing.engine.finish import TYPEFACE
from printing.engine.options import LANGUAGE, ORDER_OPTIONS, PerPageOption
from printing.engine.recipes import last_name
from printing.wishes import field_name
from puzzles.engine.options import ChoiceOption, NumberOption, Option
from puzzles.forms import OptionsForm, field_for
from puzzles.registry import KindSite
from puzzles.uploads.box import ListBox

#: Keeps the order's fields apart from the kind's, which may have the same names.
PREFIX = "order"
CODES_BOX = ListBox(f"{PREFIX}-codes", f"{PREFIX}-file")


def codes_field() -> forms.Field:
    return forms.CharField(
        label=phrase("Codes or links, one on each line"),
        required=False,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "class": "code"}),
    )


class OrderForm(forms.Form):
    prefix = PREFIX
    codes = codes_field()

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)
        self.fields.update({option.name: order_field(option) for option in ORDER_OPTIONS})


class LooksForm(forms.Form):
    """How puzzles are drawn. In an order, these go with the order's own fields."""

    def __init__(self, looks: Iterable[Option], *, in_order: bool = False, **kwargs: Any) -> None:
        prefix, auto_id = (PREFIX, "id_%s") if in_order else (None, "print-%s")
        super().__init__(label_suffix="", prefix=prefix, auto_id=auto_id, **kwargs)
        self.fields.update({option.name: field_for(option) for option in looks})


class BatchOptionsForm(OptionsForm):
    """A kind's options, with boxes to tick for each that mixes."""

    def __init__(self, site: KindSite, **kwargs: Any) -> None:
        super().__init__(site, **kwargs)
        for option in _on_paper(site):
            if option.mixes and isinstance(option, ChoiceOption):
                self.fields[option.name] = _mix_field(option)
            elif option.name in site.sheet_option_labels:
                self.fields[option.name].label = option.label


class RampForm(forms.Form):
    """The last value of each option that ramps."""

    def __init__(self, site: KindSite, **kwargs: Any) -> None:
        super().__init__(label_suffix="", **kwargs)
        # A level comes before the numbers that it stands for.
        for option in sorted(_on_paper(site), key=lambda each: isinstance(each, NumberOption)):
            if option.ramps:
                self.fields[last_name(option)] = _last_field(option)

    @property
    def is_used(self) -> bool:
        return any(self.initial.get(name) for name in self.fields)


def _on_paper(site: KindSite) -> list[Option]:
    labels = site.sheet_option_labels
    return [replace(each, label=labels.get(each.name, each.label)) for each in site.kind.options]


def kind_context(site: KindSite, initial: dict[str, Any]) -> dict[str, Any]:
    """What `puzzles/options.html` and `printing/ramp.html` show for a batch or a chapter."""
    return {
        "chosen": site,
        "form": BatchOptionsForm(site, initial=initial),
        "ramp_form": RampForm(site, initial=initial),
        "presets": _presets(site),
        "ramp_presets": _presets(site, {each.name for each in site.kind.options if each.ramps}),
    }


def _presets(site: KindSite, within: set[str] | None = None) -> list[tuple[str, str]]:
    """The label and options of each preset, or of each that sets only those options."""
    fitting = (each for each in site.kind.presets if within is None or within >= set(each.options))
    return [(preset.label, json.dumps(dict(preset.options))) for preset in fitting]


def order_values(data: QueryDict) -> dict[str, Any]:
    """What was sent for the order's own fields, under their plain names."""
    start = f"{PREFIX}-"
    return {name.removeprefix(start): data[name] for name in data if name.startswith(start)}


def kind_values(site: KindSite, data: QueryDict) -> dict[str, Any]:
    mixes = {option.name: data.getlist(option.name) for option in site.kind.options if option.mixes}
    return {name: data[name] for name in data if not name.startswith(f"{PREFIX}-")} | mixes


def as_api_fields(
    site: KindSite | None, data: QueryDict, uploads: Mapping[str, object]
) -> dict[str, object]:
    """The posted form as `read_wish` takes it. Without a kind, it orders a list of codes."""
    order = order_values(data)
    if site is None:
        return {**order, "codes": order.get("codes", "")}
    own = {"language": "", **kind_values(site, data), **uploads}
    return {field_name(site.kind, name): value for name, value in own.items()} | order


def order_field(option: Option) -> forms.Field:
    field = field_for(option)
    if isinstance(option, PerPageOption):
        field.widget = forms.Select(choices=[(number, str(number)) for number in option.allowed])
    if option is TYPEFACE:  # The families' names mean little beside a preview.
        field.widget = forms.Select(choices=[(each.value, each.label) for each in TYPEFACE.choices])
    if option is LANGUAGE:
        field.widget, field.initial = forms.Select(choices=languages.choices()), languages.active()
        field.widget.attrs["translate"] = "no"
    return field


def _mix_field(option: ChoiceOption) -> forms.Field:
    return forms.MultipleChoiceField(
        label=option.label,
        help_text=sentences([option.help, phrase("Tick several and they take turns.")]),
        choices=[(choice.value, choice.label) for choice in option.choices],
        initial=[option.default],
        required=False,
        widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
    )


def _last_field(option: Option) -> forms.Field:
    field = field_for(option)
    # Translators: The value that an option, such as Width, has for the last puzzle of a batch.
    field.label = phrase("%(option)s at the end", option=option.label)
    field.help_text, field.initial = "", None
    if isinstance(option, ChoiceOption):
        choices = [(choice.value, choice.label) for choice in option.choices]
        field.widget = forms.Select(choices=[("", phrase("The same")), *choices])
    return field
