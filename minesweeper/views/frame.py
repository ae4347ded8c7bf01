from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from minesweeper.engine.kind import MinesweeperKind
from puzzles import registry
from puzzles.engine.kind import Json


def render_lab(request: HttpRequest, name: str, context: Json, status: int = 200) -> HttpResponse:
    """A page of the lab, with Minesweeper marked in the site's menu."""
    context = {**context, "site": registry.site_named(MinesweeperKind.name)}
    return render(request, f"minesweeper/{name}.html", context, status=status)
