from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from leaderboard.signals import run_judged
        from play.claiming import claim_begun
        from rooms import members, rounds

        run_judged.connect(rounds.note_verdict)
        claim_begun.connect(members.follow_guest)
