"""The maker: paste or upload a list, see how it was read, and make a crossword from it."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect, push_url

from accounts.visitors import ensure_visitor, visitor_of
from crosswords import lists, making
from crosswords.engine.themes import THEMES
from crosswords.forms import MakerForm
from crosswords.supply import has_words, read_supply
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError
from puzzles.engine.svg import to_svg
from puzzles.forms import posted_fields

_FRAGMENTS = {
    "outcome": "crosswords/outcome.html",
    "reading": "crosswords/reading.html",
    "maker": "crosswords/workspace.html",
}


@vary_on_headers("HX-Request")
@require_http_methods(["GET", "HEAD", "POST"])
def maker(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _opened(request)
    action = _ACTIONS.get(request.POST.get("action", ""), _read)
    try:
        return action(request)
    except RefusalError as refusal:
        form = MakerForm(request.POST)
        form.show(refusal)
        return _page(request, form, {"problem": refusal.detail}, status=refusal.status)


@require_POST
def again(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = making.make_another(code, request.POST.get("size"), ensure_visitor(request))
    return _made(request, puzzle)


def _opened(request: HttpRequest) -> HttpResponse:
    """The maker empty, with a saved list, or as it was after making a crossword."""
    visitor, fields, context = visitor_of(request), dict[str, Any](), dict[str, Any]()
    if list_id := request.GET.get("list"):
        fields = lists.find(lists.require_player(visitor), list_id).as_fields()
    elif code := request.GET.get("code"):
        puzzle = making.find(code)
        fields = puzzle.kind.options_of(puzzle.code) | making.supplied_fields(puzzle, visitor)
        context = _result(request, puzzle)
    context["reading"] = read_supply(fields).reading if has_words(fields) else None
    return _page(request, MakerForm(initial=fields), context)


def _read(request: HttpRequest) -> HttpResponse:
    """An upload's text goes into the box, where it can be mended."""
    given = posted_fields(request)
    supply = read_supply(given)
    form = MakerForm({**request.POST.dict(), "words": supply.text})
    return _page(request, form, {"reading": supply.reading if has_words(given) else None})


def _make(request: HttpRequest) -> HttpResponse:
    return _made(request, making.make(posted_fields(request), ensure_visitor(request)))


def _save(request: HttpRequest) -> HttpResponse:
    replaced = request.POST.get("editing") if request.POST["action"] == "replace" else None
    saved = lists.save(visitor_of(request), posted_fields(request), replaced)
    messages.success(request, f"Saved “{saved.name}”.")
    go_to = HttpResponseClientRedirect if _fragment(request) else redirect
    return go_to(saved.get_absolute_url())


_ACTIONS: dict[str, Callable[[HttpRequest], HttpResponse]] = {
    "make": _make,
    "save": _save,
    "replace": _save,
}


def _made(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    address = f"{reverse('crosswords:maker')}?code={puzzle.code}#outcome"
    if not _fragment(request):
        return redirect(address)
    return push_url(render(request, _FRAGMENTS["outcome"], _result(request, puzzle)), address)


def _result(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    return {
        "puzzle": puzzle,
        "facts": puzzle.kind.facts(puzzle.content),
        "picture": to_svg(puzzle.kind.draw(puzzle.content), title="The empty grid"),
        "report": making.report(puzzle, visitor_of(request)),
    }


def _fragment(request: HttpRequest) -> str | None:
    return _FRAGMENTS.get(request.headers.get("HX-Target", ""))


def _page(
    request: HttpRequest, form: MakerForm, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context |= {
        "form": form,
        "site": form.site,
        "themes": THEMES.values(),
        "editing": request.POST.get("editing") or request.GET.get("list"),
    }
    return render(request, _fragment(request) or "crosswords/maker.html", context, status=status)
