from accounts.models import Player
from leaderboard.challenges import entering, seals
from leaderboard.models import Run


def follow_verdict(run: Run, **_: object) -> None:
    entering.follow(run)


def follow_standing(player: Player, **_: object) -> None:
    seals.review_around(player)
