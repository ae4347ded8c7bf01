from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "ratings"

    def ready(self) -> None:
        from leaderboard import signals
        from ratings import recording

        signals.run_judged.connect(recording.follow_verdict)
        signals.entry_judged.connect(recording.follow_entry)
        signals.challenge_ended.connect(recording.follow_ending)
        signals.standing_changed.connect(recording.follow_standing)
