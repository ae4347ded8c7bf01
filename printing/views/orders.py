"""My orders: following them, fetching their files and acting on them."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from accounts.visitors import player_of, signed_in
from i18n.messages import phrase
from printing import orders
from printing.covers.making import order_preview
from printing.downloads import download_order
from printing.models import LONG_FIELDS, Draft, PrintOrder

_PER_PAGE = 15


@login_required
@require_safe
@never_cache
def my_orders(request: HttpRequest) -> HttpResponse:
    mine = _with_books(signed_in(request).print_orders.defer(*LONG_FIELDS, "recipe_data"))
    page = Paginator(mine, _PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "keep_days": settings.PRINT_KEEP_DAYS}
    return render(request, "printing/orders.html", context)


def _with_books(rows: QuerySet[PrintOrder]) -> QuerySet[PrintOrder]:
    """Each gets the `book_id` of the draft that it was ordered from, if that is still kept."""
    return rows.annotate(book_id=Subquery(Draft.objects.filter(orders=OuterRef("pk")).values("pk")))


@require_safe
@never_cache
@vary_on_headers("HX-Request", "HX-Target")
def order(request: HttpRequest, order_id: str) -> HttpResponse:
    return (_card if "HX-Request" in request.headers else _page)(request, order_id)


@login_required
def _page(request: HttpRequest, order_id: str) -> HttpResponse:
    found = orders.find(signed_in(request), order_id)
    context = {"order": found, "book_id": found.drafts.values_list("pk", flat=True).first()}
    return render(request, "printing/order.html", context)


def _card(request: HttpRequest, order_id: str) -> HttpResponse:
    mine = PrintOrder.objects.filter(pk=order_id, player=player_of(request))
    if (found := _with_books(mine.defer(*LONG_FIELDS)).first()) is None:
        # Signed out or deleted in another tab, so the whole page is out of date.
        return HttpResponseClientRefresh()
    if request.headers.get("HX-Target") == "for-the-printer":
        return render(request, "printing/order_printer.html", {"order": found})
    if request.headers.get("HX-Target") == "cover-preview":
        return HttpResponse(order_preview(found))
    if request.headers.get("HX-Target") == "left-out":
        return render(request, "printing/order_left_out.html", {"order": found})
    return render(request, "printing/order_card.html", {"order": found, "is_poll": True})


@login_required
@require_safe
def file(request: HttpRequest, order_id: str, extension: str) -> FileResponse:
    return download_order(orders.find(signed_in(request), order_id), extension)


@require_POST
def act(
    request: HttpRequest, order_id: str, action: Callable[[PrintOrder], PrintOrder]
) -> HttpResponse:
    return redirect(action(orders.find(signed_in(request), order_id)))


@require_POST
def delete(request: HttpRequest, order_id: str) -> HttpResponse:
    orders.delete(orders.find(signed_in(request), order_id))
    messages.success(request, phrase("The order and its file are deleted."))
    return redirect("printing:orders")
