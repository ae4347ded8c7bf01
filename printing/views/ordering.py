"""The order form and its live preview."""

import json
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import Player
from accounts.visitors import signed_in
from printing import forms, orders, quota
from printing.models import PrintOrder
from printing.preview import preview_of
from printing.rendering.svg import render_svgs
from printing.wishes import Wish, read_wish
from puzzles import catalogue, registry
from puzzles.engine.errors import RefusalError
from puzzles.registry import KindSite

_SUGGESTED = {"count": 30, "page_numbers": True}


@dataclass(frozen=True)
class Draft:
    """What the form starts with. Without a kind, it asks for a list of codes."""

    site: KindSite | None
    order: dict[str, Any]
    options: dict[str, Any] = field(default_factory=dict)


@require_http_methods(["GET", "HEAD", "POST"])
def order_form(request: HttpRequest) -> HttpResponse:
    return _place(request) if request.method == "POST" else _new_form(request)


@login_required
def _new_form(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    return _form_page(request, player, _requested_draft(request, player))


def _place(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    is_htmx = "HX-Request" in request.headers
    try:
        address = orders.place(player, _posted_wish(request, player)).get_absolute_url()
    except RefusalError as refusal:
        if is_htmx:
            # Only the message is swapped, so that a chosen file stays chosen.
            return render(request, "printing/problem.html", {"problem": refusal}, status=400)
        return _form_page(request, player, _posted_draft(request), refusal)
    return HttpResponseClientRedirect(address) if is_htmx else redirect(address)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    try:
        wish = _posted_wish(request, player)
        shown = preview_of(player, wish)
    except RefusalError as refusal:
        return render(request, "printing/preview.html", {"problem": refusal})
    context = {"wish": wish, "preview": shown, "pages": render_svgs(shown.pages, wish.design)}
    return render(request, "printing/preview.html", context)


def _form_page(
    request: HttpRequest, player: Player, draft: Draft, problem: RefusalError | None = None
) -> HttpResponse:
    context: dict[str, object] = {
        "chosen": draft.site,
        "order_form": forms.OrderForm(initial=draft.order),
        "problem": problem,
        "puzzles_left": quota.puzzles_left(player),
        "puzzles_a_day": settings.PRINT_PUZZLES_A_DAY,
        "keep_days": settings.PRINT_KEEP_DAYS,
    }
    if site := draft.site:
        context |= {
            "form": forms.BatchOptionsForm(site, initial=draft.options),
            "ramp_form": forms.RampForm(site, initial=draft.options),
            "presets": _presets(site),
            "ramp_presets": _presets(site, {each.name for each in site.kind.options if each.ramps}),
        }
    return render(request, "printing/order_form.html", context, status=400 if problem else 200)


def _presets(site: KindSite, within: set[str] | None = None) -> list[tuple[str, str]]:
    """The label and options of each preset, or of each that sets only those options."""
    fitting = (each for each in site.kind.presets if within is None or within >= set(each.options))
    return [(preset.label, json.dumps(dict(preset.options))) for preset in fitting]


def _requested_draft(request: HttpRequest, player: Player) -> Draft:
    if order_id := request.GET.get("again"):
        return _draft_like(orders.find(player, order_id))
    if code := request.GET.get("like"):
        kind, code = catalogue.read_code(code)
        return Draft(registry.site_named(kind.name), _SUGGESTED, kind.options_of(code))
    if "code" in request.GET:
        return Draft(None, {**_SUGGESTED, "codes": "\n".join(request.GET.getlist("code"))})
    return Draft(registry.site_named(request.GET.get("kind")), _SUGGESTED)


def _draft_like(order: PrintOrder) -> Draft:
    if (recipe := order.recipe) is None:
        return Draft(None, {**order.options, "codes": "\n".join(order.codes)})
    return Draft(registry.site_named(order.kind), order.options, recipe.as_fields())


def _posted_site(request: HttpRequest) -> KindSite | None:
    return registry.site_named(request.POST["kind"]) if "kind" in request.POST else None


def _posted_draft(request: HttpRequest) -> Draft:
    site = _posted_site(request)
    options = forms.kind_values(site, request.POST) if site else {}
    return Draft(site, forms.order_values(request.POST), options)


def _posted_wish(request: HttpRequest, player: Player) -> Wish:
    uploads: dict[str, Any] = request.FILES.dict()
    return read_wish(player, forms.as_api_fields(_posted_site(request), request.POST, uploads))
