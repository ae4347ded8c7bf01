from django.apps import AppConfig


class SudokusConfig(AppConfig):
    name = "sudokus"

    def ready(self) -> None:
        from puzzles import registry
        from sudokus.site import SITE

        registry.register(SITE)
