"""The maker: paste or upload a list, see how it was read, and make a crossword from it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import push_url, replace_url, reswap, retarget

from accounts.visitors import ensure_visitor, visitor_of
from crosswords import lists, making
from crosswords.engine.themes import THEMES
from crosswords.forms import WORDS_BOX, MakerForm
from crosswords.supply import has_words, read_supply
from i18n.messages import phrase
from puzzles import source_quota
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError
from puzzles.engine.svg import to_svg
from puzzles.uploads.box import ListBox, read_box

Fields = dict[str, Any]

_FRAGMENTS = {
    "outcome": "crosswords/outcome.html",
    "reading": "crosswords/reading.html",
    "maker": "crosswords/workspace.html",
}


@dataclass(frozen=True)
class Address:
    """What the maker has open. The page's address says it all, so a reload loses none of it."""

    list_id: str = ""
    code: str = ""
    #: The crossword was made from changes to the list that have not been saved.
    edited: bool = False

    @classmethod
    def of(cls, request: HttpRequest) -> "Address":
        # htmx changes the address without drawing the forms again, so theirs may be out of date.
        shown = request.headers.get("HX-Current-URL") if request.method == "POST" else None
        query = QueryDict(shown.partition("#")[0].partition("?")[2]) if shown else request.GET
        list_id = request.POST.get("editing") or query.get("list", "")
        return cls(list_id, query.get("code", ""), "edited" in query)

    @property
    def query(self) -> str:
        parts = {"list": self.list_id, "code": self.code, "edited": "1" * self.edited}
        query = urlencode({name: value for name, value in parts.items() if value})
        return f"?{query}" if query else ""

    def __str__(self) -> str:
        return reverse("crosswords:maker") + self.query


@vary_on_headers("HX-Request")
@require_http_methods(["GET", "HEAD", "POST"])
def maker(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _opened(request)
    box = read_box(request, WORDS_BOX.name)
    fields = {**request.POST.dict(), "words": box.text}
    action = _read if box.needs_a_look else _ACTIONS.get(fields.get("action", ""), _read)
    try:
        return action(request, fields, box)
    except RefusalError as refusal:
        form = MakerForm(fields)
        form.show(refusal)
        context = {"box": box, "problem": refusal.detail}
        if action is _save and _fragment(request):
            return _saving(request, form, Address.of(request), context, refusal.status)
        return _page(request, form, context | _last_result(request), refusal.status)


@require_POST
def again(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = making.make_another(code, request.POST.get("size"), ensure_visitor(request))
    return _made(request, puzzle, Address.of(request))


def _opened(request: HttpRequest) -> HttpResponse:
    """The maker empty, or with a saved list, the crossword last made, or both."""
    visitor, address = visitor_of(request), Address.of(request)
    fields: Fields = {}
    context: Fields = {}
    saved = lists.find_if_any(visitor, address.list_id)
    if address.code:
        # Whoever is sent this address sees the crossword, though the list is not theirs.
        address = address if saved else Address(code=address.code)
        puzzle = making.find(address.code)
        fields = puzzle.kind.options_of(puzzle.code) | making.supplied_fields(puzzle, visitor)
        context = _result(request, puzzle)
    elif address.list_id:
        saved = lists.find(lists.require_player(visitor), address.list_id)
    if saved:
        fields |= (
            {"name": saved.name} if address.edited and has_words(fields) else saved.as_fields()
        )
    context["reading"] = read_supply(fields).reading if has_words(fields) else None
    return _page(request, MakerForm(initial=fields), context | {"address": address})


def _read(request: HttpRequest, fields: Fields, box: ListBox) -> HttpResponse:
    reading = read_supply(fields).reading if has_words(fields) else None
    context = {"box": box, "reading": reading, **_last_result(request)}
    return _page(request, MakerForm(fields), context)


def _make(request: HttpRequest, fields: Fields, box: ListBox) -> HttpResponse:
    visitor, address = ensure_visitor(request), Address.of(request)
    puzzle = making.make(fields, visitor)
    saved = lists.find_if_any(visitor, address.list_id)
    edited = saved is not None and not lists.is_unchanged(saved, fields)
    return _made(request, puzzle, replace(address, edited=edited))


def _save(request: HttpRequest, fields: Fields, box: ListBox) -> HttpResponse:
    address = Address.of(request)
    replaced = address.list_id if fields["action"] == "replace" else None
    saved = lists.save(visitor_of(request), fields, replaced)
    address = Address(saved.pk, address.code)
    if not _fragment(request):
        messages.success(request, phrase("Saved “%(name)s”.", name=saved.name))
        return redirect(str(address))
    form = MakerForm(initial={"name": saved.name})
    return replace_url(_saving(request, form, address, {"saved": saved}), str(address))


_ACTIONS: dict[str, Callable[[HttpRequest, Fields, ListBox], HttpResponse]] = {
    "make": _make,
    "save": _save,
    "replace": _save,
}


def _made(request: HttpRequest, puzzle: Puzzle, address: Address) -> HttpResponse:
    address = replace(address, code=puzzle.code)
    if not _fragment(request):
        return redirect(f"{address}#outcome")
    context = _result(request, puzzle) | {"address": address}
    return push_url(render(request, _FRAGMENTS["outcome"], context), f"{address}#outcome")


def _result(request: HttpRequest, puzzle: Puzzle) -> Fields:
    return {
        "puzzle": puzzle,
        "facts": puzzle.kind.facts(puzzle.content),
        "picture": to_svg(puzzle.kind.draw(puzzle.content), title=phrase("The empty grid")),
        "report": making.report(puzzle, visitor_of(request)),
    }


def _last_result(request: HttpRequest) -> Fields:
    """The crossword that is on the page, which stays there until another is made."""
    code = Address.of(request).code
    if code and _fragment(request) != _FRAGMENTS["reading"]:
        with suppress(RefusalError):
            return _result(request, making.find(code))
    return {}


def _saving(
    request: HttpRequest, form: MakerForm, address: Address, context: Fields, status: int = 200
) -> HttpResponse:
    """Only the name and its buttons are drawn again, so the words and the crossword stay."""
    context = {**context, "form": form, "address": address, "refused": status >= 400}
    response = render(request, "crosswords/saving.html", context, status=status)
    return reswap(retarget(response, "#saving"), "innerHTML")


def _fragment(request: HttpRequest) -> str | None:
    return _FRAGMENTS.get(request.headers.get("HX-Target", ""))


def _page(
    request: HttpRequest, form: MakerForm, context: Fields, status: int = 200
) -> HttpResponse:
    shared = {"form": form, "site": form.site, "themes": THEMES.values(), "box": WORDS_BOX}
    quota = source_quota.allowance(visitor_of(request))
    context = {**shared, "address": Address.of(request), "quota": quota, **context}
    return render(request, _fragment(request) or "crosswords/maker.html", context, status=status)
