"""My orders: following them, fetching their files and acting on them."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.visitors import signed_in
from printing import orders
from printing.downloads import download_order
from printing.models import PrintOrder

_PER_PAGE = 15


@require_safe
@never_cache
def my_orders(request: HttpRequest) -> HttpResponse:
    mine = signed_in(request).print_orders.defer("codes", "recipe_data")
    page = Paginator(mine, _PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "keep_days": settings.PRINT_KEEP_DAYS}
    return render(request, "printing/orders.html", context)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def order(request: HttpRequest, order_id: str) -> HttpResponse:
    is_poll = "HX-Request" in request.headers
    context = {"order": orders.find(signed_in(request), order_id), "is_poll": is_poll}
    return render(request, f"printing/{'order_card' if is_poll else 'order'}.html", context)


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
    messages.success(request, "The order and its file are deleted.")
    return redirect("printing:orders")
