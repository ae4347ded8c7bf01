"""The builder's last step: leafing through a draft, swapping its puzzles and ordering it."""

from collections.abc import Callable
from math import ceil

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from printing.covers.making import preview_svg
from printing.drafts import editing, leafing
from printing.drafts.models import Draft
from printing.views.books import frame_of
from puzzles import registry
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import Json

_CHANGED = phrase("This book was changed in another tab. You now see it as it is.")
#: The cover is leafed to as if it were this page.
_COVER = 0
_MOST_DIGITS = 9
#: About what an office stapler goes through.
_MOST_SHEETS_TO_FOLD = 20


@login_required
@require_safe
@never_cache
def check(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    is_stale = request.GET.get("revision") not in (None, str(draft.revision))
    return _desk(request, draft, request.GET.get("page", ""), _CHANGED if is_stale else "")


@require_safe
@never_cache
def status(request: HttpRequest, draft_id: str) -> HttpResponse:
    """How far the puzzles are, and then the page count."""
    # Another tab may have signed out or deleted the book, which outdates the whole page.
    if (player := player_of(request)) is None:
        return HttpResponseClientRefresh()
    if (draft := player.drafts.filter(pk=draft_id).first()) is None:
        return HttpResponseClientRedirect(reverse("printing:books"))
    context = {"draft": draft, "plan": leafing.plan_of(draft) if draft.is_complete else None}
    response = render(request, "printing/books/status.html", context)
    if draft.is_complete and "waited" in request.GET:
        response["HX-Trigger"] = "puzzles-made"
    return response


@require_POST
def swap(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    notice = _notice_of_change(request, draft)
    try:
        draft = editing.swap(draft, request.POST.get("code", ""))
    except RefusalError as refusal:
        notice = refusal.detail
    return _back_to_desk(request, draft, notice)


@require_POST
def act(request: HttpRequest, draft_id: str, action: Callable[[Draft], Draft]) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    try:
        return redirect(action(draft))
    except RefusalError as refusal:
        return _back_to_desk(request, draft, refusal.detail)


@require_POST
def reveal(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    if draft.is_complete:
        keys = "sheets" not in request.POST
        leafing.reveal_all(draft.player, leafing.plan_of(draft), keys=keys)
    return _back_to_desk(request, draft, _notice_of_change(request, draft))


@require_POST
def order(request: HttpRequest, draft_id: str) -> HttpResponse:
    draft = editing.find(signed_in(request), draft_id)
    try:
        return redirect(editing.place_order(draft, request.POST.get("revision", "")))
    except RefusalError as refusal:
        return _back_to_desk(request, draft, refusal.detail)


def _notice_of_change(request: HttpRequest, draft: Draft) -> str:
    return "" if request.POST.get("revision") == str(draft.revision) else _CHANGED


def _back_to_desk(request: HttpRequest, draft: Draft, notice: str) -> HttpResponse:
    page = request.POST.get("page", "")
    if "HX-Request" in request.headers:
        return _desk(request, draft, page, notice)
    if notice:
        messages.warning(request, notice)
    return redirect(f"{draft.get_absolute_url()}?page={_number(page)}")


def _desk(request: HttpRequest, draft: Draft, page: str, notice: str) -> HttpResponse:
    context = frame_of(draft, "check") | {"notice": notice, "page": _number(page)}
    if draft.is_complete:
        context |= _opened_at(draft, _number(page))
    template = "desk" if "HX-Request" in request.headers else "check"
    return render(request, f"printing/books/{template}.html", context)


def _number(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS else _COVER


def _opened_at(draft: Draft, asked: int) -> Json:
    """A page beyond the end, as in a book that has been shortened, gives the last."""
    plan = leafing.plan_of(draft)
    first, last = _COVER if plan.design.printer else 1, len(plan.pages)
    page = max(first, min(asked, last))
    context: Json = {"plan": plan, "page": page, "first": first}
    context |= {"order": editing.standing_order(draft)}
    context["sheets_reveal"] = any(
        registry.site_named(name).kind.sheet_reveals for name in plan.kinds
    )
    if plan.design.booklet and (sheets := ceil(last / 4)) > _MOST_SHEETS_TO_FOLD:
        context["sheets_to_fold"] = sheets
    if page == _COVER:
        cover = preview_svg(draft.player, draft.order_fields, plan.design, last, plan.codes)
        return context | {"cover": cover, "later": 1}
    sides = leafing.spread_at(draft, plan, page)
    earlier, later = sides[0].number - 1, sides[-1].number + 1
    marks = [mark.page for mark in plan.bookmarks if mark.page < later]
    return context | {
        "sides": sides,
        "earlier": earlier if earlier >= first else None,
        "later": later if later <= last else None,
        "mark": page if page in marks else max(marks, default=None),
    }
