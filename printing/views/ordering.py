"""The order form and its live preview."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import Player
from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from printing import forms, orders, quota
from printing.code_lists import CodeList, ListError
from printing.engine import remarks
from printing.engine.options import COUNT, SELECTION_OPTIONS
from printing.models import PrintOrder
from printing.preview import preview_of
from printing.rendering.svg import render_svgs
from printing.views import samples
from printing.wishes import Wish, read_code_list, read_wish
from puzzles import catalogue, pending_sources, registry, slow_work
from puzzles.engine.errors import OptionError, RefusalError
from puzzles.registry import KindSite
from puzzles.uploads.box import ListBox, posted_box_name, read_box

_SUGGESTED = {"count": 30, "page_numbers": True}


@dataclass(frozen=True)
class Draft:
    """What the form starts with. Without a kind, it asks for a list of codes."""

    site: KindSite | None
    order: dict[str, Any]
    options: dict[str, Any] = field(default_factory=dict)
    box: ListBox | None = None

    @property
    def has_selection(self) -> bool:
        """Whether a range or sorting is asked for, which must not be folded away."""
        return any(self.order.get(option.name) for option in SELECTION_OPTIONS)


@dataclass(frozen=True)
class Posted:
    """The form as it was sent, with a chosen file's text already in its box."""

    site: KindSite | None
    data: QueryDict
    files: Mapping[str, object]
    box: ListBox | None

    def wish(self, player: Player) -> Wish:
        if self.box and self.box.problem:
            raise OptionError("file", self.box.problem)
        if self.site and forms.order_values(self.data).get(COUNT.name) == "":
            raise OptionError(COUNT.name, phrase("Say how many puzzles you want."))
        return read_wish(player, forms.as_api_fields(self.site, self.data, self.files))

    def draft(self) -> Draft:
        options = forms.kind_values(self.site, self.data) if self.site else {}
        return Draft(self.site, forms.order_values(self.data), options, self.box)


@require_http_methods(["GET", "HEAD", "POST"])
def order_form(request: HttpRequest) -> HttpResponse:
    return _place(request) if request.method == "POST" else _new_form(request)


def _new_form(request: HttpRequest) -> HttpResponse:
    if order_id := request.GET.get("again"):
        return _change_and_order(request, order_id)
    if (player := player_of(request)) is None:
        return samples.landing(request)
    return _form_page(request, player, _requested_draft(request))


@login_required
def _change_and_order(request: HttpRequest, order_id: str) -> HttpResponse:
    order = orders.find(signed_in(request), order_id)
    if book := order.drafts.first():
        return redirect("printing:book-title", book.pk)
    if order.design.is_book:
        messages.warning(
            request,
            phrase("This form keeps the book’s puzzles, but not its chapters, printer or cover."),
        )
    return _form_page(request, order.player, _draft_like(order))


def _place(request: HttpRequest) -> HttpResponse:
    player, posted = signed_in(request), read_posted(request)
    is_htmx = "HX-Request" in request.headers
    try:
        if posted.box and posted.box.needs_a_look and not is_htmx:
            return _form_page(request, player, posted.draft())
        address = orders.place(player, posted.wish(player)).get_absolute_url()
    except RefusalError as refusal:
        if is_htmx:
            return render(request, "printing/problem.html", {"problem": refusal}, status=400)
        return _form_page(request, player, posted.draft(), refusal)
    return HttpResponseClientRedirect(address) if is_htmx else redirect(address)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    player, posted = signed_in(request), read_posted(request)
    context: dict[str, object] = {"is_list": posted.site is None}
    try:
        wish = posted.wish(player)
        shown = preview_of(player, wish)
    except RefusalError as refusal:
        context |= {"problem": refusal, "reading": reading_of(posted.draft())}
        return render(request, "printing/preview.html", context)
    finally:
        pending_sources.discard()  # A preview's samples are not codes to keep.
    removed = {remark[:2] for remark in shown.removed}
    kept = [line for line in wish.lines if (line.number, remarks.quoted(line.code)) not in removed]
    context |= {
        "wish": wish,
        "preview": shown,
        "pages": slow_work.run(render_svgs, shown.pages, wish.design),
        "reading": CodeList(kept, remarks.merged(wish.left_out, shown.removed)),
    }
    return render(request, "printing/preview.html", context)


def reading_of(draft: Draft) -> CodeList | None:
    """How the box of codes is read, even while the order is refused."""
    with suppress(ListError):
        if draft.site is None and (codes := draft.order.get("codes")):
            return read_code_list({"codes": codes})
    return None


def _form_page(
    request: HttpRequest, player: Player, draft: Draft, problem: RefusalError | None = None
) -> HttpResponse:
    looks = draft.site.kind.looks if draft.site else registry.looks()
    context: dict[str, object] = {
        "chosen": draft.site,
        "looks_form": forms.LooksForm(looks, in_order=True, initial=draft.order),
        "order_form": forms.OrderForm(initial=draft.order),
        "list_box": draft.box or (None if draft.site else forms.CODES_BOX),
        "reading": reading_of(draft) if draft.box else None,
        "problem": problem,
        "has_selection": draft.has_selection,
        "puzzles_left": quota.puzzles_left(player),
        "puzzles_a_day": settings.PRINT_PUZZLES_A_DAY,
        "keep_days": settings.PRINT_KEEP_DAYS,
    }
    if draft.site:
        context |= forms.kind_context(draft.site, draft.options)
    return render(request, "printing/order_form.html", context, status=400 if problem else 200)


def _requested_draft(request: HttpRequest) -> Draft:
    if code := request.GET.get("like"):
        kind, code = catalogue.read_code(code)
        return Draft(registry.site_named(kind.name), _SUGGESTED, kind.options_of(code))
    if "code" in request.GET:
        return Draft(None, {**_SUGGESTED, "codes": "\n".join(request.GET.getlist("code"))})
    return Draft(registry.site_named(request.GET.get("kind")), {**_SUGGESTED, "fill_page": True})


def _draft_like(order: PrintOrder) -> Draft:
    options = {**order.options, **dict(order.design.looks)}
    if (recipe := order.recipe) is None:
        return Draft(None, {**options, "codes": "\n".join(order.codes)})
    return Draft(registry.site_named(order.kind), options, recipe.as_fields())


def read_posted(request: HttpRequest) -> Posted:
    site = registry.site_named(request.POST["kind"]) if "kind" in request.POST else None
    data, files, box = request.POST.copy(), request.FILES.dict(), None
    if site is None:
        box = read_box(request, forms.CODES_BOX.name, forms.CODES_BOX.file_field)
    elif name := posted_box_name(request):
        box = read_box(request, name)
    if box:
        data[box.name] = box.text
        files.pop(box.file_field, None)
    return Posted(site, data, files, box)
