from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete, pre_save


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        from accounts import signals as accounts
        from leaderboard import receivers, signals
        from leaderboard.challenges import receivers as challenges

        pre_save.connect(receivers.show_new_name, sender=settings.AUTH_USER_MODEL)
        pre_delete.connect(receivers.withdraw_deleted_player, sender=settings.AUTH_USER_MODEL)
        signals.run_judged.connect(challenges.follow_verdict)
        signals.standing_changed.connect(challenges.follow_standing)
        accounts.block_changed.connect(challenges.follow_block)
        accounts.member_joined.connect(challenges.follow_joining)
        accounts.member_left.connect(challenges.follow_leaving)
