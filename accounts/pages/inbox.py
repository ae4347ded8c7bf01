from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts import inbox
from accounts.pages.forms import ReadForm
from accounts.visitors import signed_in

PAGE_SIZE = 50


@login_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    pages = Paginator(inbox.notices_of(signed_in(request)), PAGE_SIZE)
    return render(request, "accounts/inbox.html", {"page": pages.get_page(request.GET.get("page"))})


@login_required
@require_POST
def mark_read(request: HttpRequest) -> HttpResponse:
    """The inbox posts here once it is on screen, and gets the menu with its new count."""
    form = ReadForm(request.POST)
    if form.is_valid():
        inbox.mark_read(signed_in(request), form.cleaned_data["up_to"])
    return render(request, "accounts/menu.html")
