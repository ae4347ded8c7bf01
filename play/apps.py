from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play import receivers

        user_logged_in.connect(receivers.claim_on_sign_in)
