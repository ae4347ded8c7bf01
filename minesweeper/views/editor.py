"""The board editor, with its 3BV on each topology."""

from dataclasses import replace

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import replace_url

from accounts.visitors import ensure_visitor
from i18n.messages import phrase
from minesweeper import answers
from minesweeper.engine import codes
from minesweeper.engine.bbbv import click_map, score
from minesweeper.engine.board import Board
from minesweeper.engine.grid import Topology
from minesweeper.engine.options import MAX_SIDE, TOPOLOGY, TOPOLOGY_LABELS
from minesweeper.engine.pasting import read_paste
from minesweeper.forms import EDITOR_OPTIONS, LabForm
from minesweeper.views.frame import render_lab
from puzzles import catalogue
from puzzles.engine.errors import CodeError, RefusalError
from puzzles.engine.kind import Json
from puzzles.engine.options import read_options

_FIRST_CODE = "minesweeper1-9x9-drawn-800g00g0hh000h10g"


@ensure_csrf_cookie
@require_http_methods(["GET", "HEAD", "POST"])
def editor(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        board = _drawn_board(request.GET.get("board") or _FIRST_CODE)
        values = {"board": "\n".join(board.rows()), "topology": board.topology.value}
        return _page(request, {"form": LabForm(EDITOR_OPTIONS, values), **_analysis(board)})
    try:
        topology = Topology(read_options([TOPOLOGY], request.POST)["topology"])
        paste = read_paste(request.POST.get("board", ""), topology)
    except RefusalError as refusal:
        context = {"form": LabForm(EDITOR_OPTIONS, request.POST), "problem": refusal.detail}
        return _page(request, context, status=refusal.status)
    address = _address(paste.board)
    if "HX-Request" in request.headers:
        return replace_url(
            _page(request, {**_analysis(paste.board), "notes": paste.notes}), address
        )
    for note in paste.notes:
        messages.info(request, note)
    return redirect(address)


@require_POST
def copy_to_editor(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = answers.find_board(code)
    return redirect(_address(answers.uncover(ensure_visitor(request), puzzle)))


def _drawn_board(text: str) -> Board:
    _, code = catalogue.read_code(text)
    parsed = codes.parse(code)
    if not isinstance(parsed, codes.DrawnCode):
        raise CodeError(phrase("That board is not from the editor. Open it from its play page."))
    return parsed.board


def _address(board: Board) -> str:
    return reverse("minesweeper:editor", query={"board": str(codes.DrawnCode(board))})


def _analysis(board: Board) -> Json:
    grid = board.grid
    numbers = board.numbered(board.safe, "*" * grid.stride * grid.height)
    return {
        "board": board,
        "code": str(codes.DrawnCode(board)),
        "link": settings.SITE_URL + _address(board),
        "scores": [
            (each, label, score(replace(board, topology=each)))
            for each, label in TOPOLOGY_LABELS.items()
        ],
        "picture": {"topology": board.topology, "numbers": numbers, "openings": click_map(board)},
    }


def _page(request: HttpRequest, context: Json, status: int = 200) -> HttpResponse:
    name = "analysis" if request.method == "POST" and "HX-Request" in request.headers else "editor"
    context = {**context, "tab": "editor", "max_side": MAX_SIDE}
    return render_lab(request, name, context, status)
