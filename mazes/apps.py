from django.apps import AppConfig


class MazesConfig(AppConfig):
    name = "mazes"

    def ready(self) -> None:
        from mazes.site import MazeSite
        from puzzles import registry

        registry.register(MazeSite())
