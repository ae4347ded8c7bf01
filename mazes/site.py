from django.urls import reverse

from i18n.messages import counted_phrase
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

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s maze", "%(count)s mazes", count)
