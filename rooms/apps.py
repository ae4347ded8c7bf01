from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save, pre_delete


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from accounts.signals import member_left
        from leaderboard.signals import run_judged, standing_changed
        from play.claiming import claim_begun
        from rooms import members, rounds

        run_judged.connect(rounds.note_verdict)
        standing_changed.connect(rounds.replace_absent_host)
        claim_begun.connect(members.follow_guest)
        member_left.connect(members.follow_leaving)
        user_logged_out.connect(members.follow_signing_out)
        pre_delete.connect(rounds.close_with_class, sender="accounts.PlayerGroup")
        post_save.connect(members.follow_renaming, sender=settings.AUTH_USER_MODEL)
