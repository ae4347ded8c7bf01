from django.urls import reverse

from mazes.engine.kind import MazeKind
from puzzles.registry import KindSite


class MazeSite(KindSite):
    app = "mazes"
    kind = MazeKind()
    tools_template = "mazes/tools.html"
    restart_label = "Back to start"

    def home_url(self) -> str:
        return reverse("play:home")

    def makes_quickly(self, code: str) -> bool:
        return True
