from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        from leaderboard import receivers

        pre_delete.connect(receivers.withdraw_deleted_player, sender=settings.AUTH_USER_MODEL)
