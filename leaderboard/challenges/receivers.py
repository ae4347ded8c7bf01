from accounts.models import Player, PlayerGroup
from leaderboard.challenges import ending, entering, invitations, seals
from leaderboard.models import Run


def follow_verdict(run: Run, **_: object) -> None:
    entering.follow(run)


def follow_standing(player: Player, **_: object) -> None:
    seals.review_around(player)
    ending.end_again_around(player)


def follow_block(player: Player, other: Player, **_: object) -> None:
    invitations.review_pair(player, other)


def follow_joining(player: Player, group: PlayerGroup, **_: object) -> None:
    invitations.welcome_member(player, group)


def follow_leaving(player: Player, group: PlayerGroup, **_: object) -> None:
    invitations.release_member(player, group)
