from django import forms, template

from mazes.chooser import Chooser
from mazes.engine.kind import MazeKind
from puzzles.forms import OptionsForm, field_for

register = template.Library()


@register.simple_tag
def maze_chooser(form: OptionsForm) -> Chooser:
    return Chooser(form)


@register.simple_tag
def looks_form() -> forms.Form:
    form = forms.Form(auto_id="look-%s", label_suffix="")
    form.fields.update({option.name: field_for(option) for option in MazeKind.looks})
    return form
