"""Who is set work in a group, and at which level."""

from collections import Counter
from collections.abc import Collection, Mapping

from django.db.models import QuerySet

from accounts import groups
from accounts.models import Player, PlayerGroup
from i18n.alphabet import in_order
from i18n.messages import phrase
from leaderboard.featured import FIRST_LEVEL, LEVELS
from puzzles.engine.errors import OptionError


def learners_of(group: PlayerGroup) -> QuerySet[Player]:
    """Its pupils, and any other member who does not teach."""
    return groups.members_of(group).exclude(pk__in=groups.teachers_of(group))


def names_of(players: Collection[Player]) -> dict[Player, str]:
    """Namesakes are told apart by their logins, which are on their cards."""
    counts = Counter(player.shown_name for player in players)
    return {
        each: f"{each} ({each.username})" if counts[each.shown_name] > 1 else each.shown_name
        for each in players
    }


def levels_of(group: PlayerGroup) -> dict[Player, str]:
    """Each learner's level, in the order of their names."""
    placed = dict(group.memberships.values_list("player", "level"))
    learners = in_order(learners_of(group), lambda player: player.shown_name)
    return {player: placed.get(player.pk) or FIRST_LEVEL for player in learners}


def changed(levels: Mapping[Player, str], changes: Mapping[str, str]) -> dict[Player, str]:
    """`changes` has a level for some of the learners' ids."""
    if strangers := set(changes) - {str(player.pk) for player in levels}:
        problem = phrase("Nobody in this class has the id %(id)s.", id=min(strangers)[:20])
        raise OptionError("levels", problem)
    if not set(changes.values()) <= set(LEVELS):
        raise OptionError("levels", phrase("A level is one of: %(levels)s.", levels=[*LEVELS]))
    return {player: changes.get(str(player.pk), level) for player, level in levels.items()}


def remember(group: PlayerGroup, levels: Mapping[Player, str]) -> None:
    for level in LEVELS:
        placed = [player for player, own in levels.items() if own == level]
        group.memberships.filter(player__in=placed).exclude(level=level).update(level=level)
