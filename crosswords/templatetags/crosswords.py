from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.visitors import player_of
from crosswords import lists
from crosswords.forms import MakerForm
from crosswords.models import SavedList
from puzzles.forms import OptionsForm

register = template.Library()


@register.filter
def with_list_fields(form: OptionsForm) -> MakerForm:
    return MakerForm(initial=form.initial)


@register.simple_tag
def saved_word_lists(request: HttpRequest) -> QuerySet[SavedList]:
    return lists.lists_of(player_of(request))
