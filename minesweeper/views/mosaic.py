"""A board as a Mosaic puzzle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.visitors import ensure_visitor, visitor_of
from minesweeper import answers
from minesweeper.engine.mosaic import Mosaic, rules_of
from minesweeper.views.frame import render_lab
from puzzles.engine.kind import Json


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def mosaic(request: HttpRequest, code: str) -> HttpResponse:
    """A link only asks. The puzzle appears once the visitor has agreed to the reveal."""
    puzzle = answers.find_board(code)
    if request.method == "POST":
        answers.uncover(ensure_visitor(request), puzzle)
        return redirect("minesweeper:mosaic", puzzle.code)
    found = answers.mosaic_if_uncovered(visitor_of(request), puzzle)
    context = {
        "puzzle": puzzle,
        "rules": rules_of(puzzle.content.board),
        "mosaic": found,
        "picture": found and _picture(found, puzzle.fingerprint),
    }
    return render_lab(request, "mosaic", context)


def _picture(found: Mosaic, name: str) -> Json:
    topology = found.board.topology
    cells = {"clues": found.clue_rows(), "given": found.given_cells()}
    return {"name": f"{name}-{topology}", "topology": topology, **cells}
