"""What `leaderboard/table.html` needs to show any board."""

from typing import cast

from django.core.paginator import Paginator
from django.http import HttpRequest

from leaderboard.standings import Board, Standing
from puzzles.engine.kind import Json


def table_context(request: HttpRequest, board: Board, rows_per_page: int = 20) -> Json:
    """The page in the query string, followed by the viewer's own row if that is on another."""
    paginator = Paginator(cast("list[Standing]", board), rows_per_page)
    page = paginator.get_page(request.GET.get("page"))
    mine = board.mine()
    elsewhere = [mine] if mine and mine not in page.object_list else []
    return {
        "page": page,
        "rows": [*page.object_list, *elsewhere],
        "mine": mine,
        "scope": board.viewpoint.scope,
        "scopes": board.viewpoint.choices(),
    }
