"""What `leaderboard/table.html` needs to show any board."""

from collections.abc import Sequence
from typing import Any, Protocol, cast

from django.core.paginator import Paginator
from django.http import HttpRequest

from leaderboard.viewpoints import Viewpoint
from puzzles.engine.kind import Json


class Rows(Protocol):
    """A `Board`, or any table that is read like one."""

    viewpoint: Viewpoint

    def count(self) -> int: ...

    def __getitem__(self, span: slice) -> Sequence[Any]: ...

    def mine(self) -> Any: ...


def table_context(request: HttpRequest, board: Rows, rows_per_page: int = 20) -> Json:
    """The page in the query string, followed by the viewer's own row if that is on another."""
    paginator = Paginator(cast("list[Any]", board), rows_per_page)
    page = paginator.get_page(request.GET.get("page"))
    mine = board.mine()
    elsewhere = [mine] if mine and mine not in page.object_list else []
    leaders = board[0:1] if page.has_previous() else page.object_list
    return {
        "leader": leaders[0] if leaders else None,
        "page": page,
        "rows": [*page.object_list, *elsewhere],
        "mine": mine,
        "scope": board.viewpoint.scope,
        "scopes": board.viewpoint.choices(),
    }
