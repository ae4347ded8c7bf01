from django.apps import AppConfig


class MinesweeperConfig(AppConfig):
    name = "minesweeper"

    def ready(self) -> None:
        from minesweeper.site import MinesweeperSite
        from puzzles import registry

        registry.register(MinesweeperSite())
