from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import visitor_of
from crosswords import lists
from i18n.messages import phrase


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    player = lists.require_player(visitor_of(request))
    return render(request, "crosswords/lists.html", {"lists": lists.lists_of(player)})


@require_POST
def delete(request: HttpRequest, list_id: str) -> HttpResponse:
    lists.delete(visitor_of(request), list_id)
    messages.success(request, phrase("The list is deleted. Crosswords made from it still work."))
    return redirect("crosswords:lists")
