from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.visitors import player_of
from crosswords import lists
from crosswords.models import SavedList

register = template.Library()


@register.simple_tag
def saved_word_lists(request: HttpRequest) -> QuerySet[SavedList]:
    return lists.lists_of(player_of(request))
