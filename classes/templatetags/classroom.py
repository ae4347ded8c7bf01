from django import template

from accounts import groups
from accounts.models import Player, PlayerGroup
from classes import agenda
from puzzles.engine.kind import Json

register = template.Library()


@register.inclusion_tag("classes/agenda.html")
def class_agenda(group: PlayerGroup, user: Player) -> Json:
    return agenda.context_for(group, user)


@register.filter
def teaches(user: Player, group: PlayerGroup) -> bool:
    return groups.teaches(user, group)
