from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from leaderboard.signals import run_judged, standing_changed
        from play.claiming import claim_begun
        from rooms import members, rounds

        run_judged.connect(rounds.note_verdict)
        standing_changed.connect(rounds.replace_absent_host)
        claim_begun.connect(members.follow_guest)
