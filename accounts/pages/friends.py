from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts import circles, friends, invitations
from accounts.friends import Relation
from accounts.models import Player
from accounts.name_order import InNameOrder
from accounts.pages.forms import FriendForm, errors_as_notices, errors_on, posted
from accounts.visitors import player_of, signed_in
from i18n.messages import phrase

PAGE_SIZE = 50
_CHANGES: dict[str, Callable[[Player, Player], object]] = {
    "add": friends.add,
    "accept": friends.accept,
    "drop-request": friends.drop_request,
    "remove": friends.remove,
    "block": friends.block,
    "unblock": friends.unblock,
}


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    friends.check_not_pupil(player)
    form = FriendForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            _apply(request, friends.add, form.cleaned_data["name"])
            return redirect("friends")
    context = {
        "form": form,
        "link": invitations.link_of(player),
        "friends": _page(request, Relation.FRIEND, circles.friends_of(player)),
        "asking": _page(request, Relation.RECEIVED, friends.asking(player)),
        "asked": _page(request, Relation.SENT, friends.asked_by(player)),
        "blocked": _page(request, Relation.BLOCKED, friends.blocked_by(player)),
    }
    return render(request, "accounts/friends.html", context)


def _page(request: HttpRequest, section: Relation, people: QuerySet[Player]) -> "Page[Player]":
    """The address names one list's page, and the other lists show their first."""
    number = request.GET.get("page") if request.GET.get("section") == section else None
    return Paginator(InNameOrder(people), PAGE_SIZE).get_page(number)


@login_required
@require_POST
def change(request: HttpRequest) -> HttpResponse:
    """A button beside a name, here or on that player's profile."""
    action = _CHANGES.get(request.POST.get("change", ""))
    if action is None:
        raise Http404
    with errors_as_notices(request):
        other = _apply(request, action, request.POST.get("name", ""))
        if "from_profile" in request.POST:
            return redirect(other)
    return redirect("friends")


def _apply(request: HttpRequest, action: Callable[[Player, Player], object], name: str) -> Player:
    player, other = signed_in(request), friends.named(name)
    action(player, other)
    messages.success(request, _outcome(friends.relation(player, other), other))
    return other


def _outcome(relation: Relation, other: Player) -> str:
    match relation:
        case Relation.FRIEND:
            return phrase("You and %(name)s are friends.", name=other)
        case Relation.SENT:
            return phrase("Your request is with %(name)s.", name=other)
        case Relation.BLOCKED:
            return phrase("You have blocked %(name)s.", name=other)
    return phrase("Done.")


@login_required
@require_POST
def renew_link(request: HttpRequest) -> HttpResponse:
    invitations.renew(signed_in(request))
    messages.success(request, phrase("You have a new link. The old one no longer works."))
    return redirect("friends")


def invitation(request: HttpRequest, key: str) -> HttpResponse:
    try:
        host = invitations.player_for(key)
    except Http404:
        return render(request, "accounts/dead_invitation.html", status=404)
    if player := player_of(request):
        friends.check_not_pupil(player)
    if player and request.method == "POST":
        with errors_as_notices(request):
            friends.accept_invitation(player, host)
            messages.success(request, _outcome(Relation.FRIEND, host))
            return redirect("friends")
    context = {"host": host, "relation": player and friends.relation(player, host)}
    return render(request, "accounts/invitation.html", context)
