from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts import circles, friends, groups, invitations, pupils
from accounts.pages.forms import GroupForm, errors_as_notices, errors_on, posted
from accounts.visitors import player_of, signed_in
from i18n.alphabet import in_order
from i18n.messages import phrase


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = GroupForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            return redirect(groups.create(player, form.cleaned_data["name"]))
    context = {"form": form, "groups": in_order(groups.groups_of(player))}
    return render(request, "accounts/groups.html", context)


@login_required
def group(request: HttpRequest, group_id: int) -> HttpResponse:
    player = signed_in(request)
    shown = circles.group_of(player, group_id)
    form = GroupForm(posted(request), initial={"name": shown.name})
    if form.is_valid():
        with errors_on(form):
            groups.rename(player, group_id, form.cleaned_data["name"])
            return redirect(shown)
    link = invitations.link_of(shown) if shown.owner == player else None
    members = in_order(groups.members_of(shown))
    context = {"group": shown, "members": members, "form": form, "link": link}
    return render(request, "accounts/group.html", context)


@login_required
@require_POST
def renew_link(request: HttpRequest, group_id: int) -> HttpResponse:
    shown = groups.owned(signed_in(request), group_id)
    invitations.renew(shown)
    messages.success(request, phrase("The group has a new link. The old one no longer works."))
    if shown.pupils.exists():  # A class's link is not on its page, which may be on a projector.
        return redirect(reverse("pupils", args=[group_id], fragment="teachers"))
    return redirect(shown)


@login_required
@require_POST
def remove_member(request: HttpRequest, group_id: int) -> HttpResponse:
    player = signed_in(request)
    shown = circles.group_of(player, group_id)
    with errors_as_notices(request):
        name = request.POST.get("name", "")
        member = circles.find_player(name, player) or friends.named(name)
        groups.remove_member(player, group_id, member)
        messages.success(
            request, phrase("%(name)s is no longer in %(group)s.", name=member, group=shown)
        )
        if member == player:
            return redirect("groups")
    return redirect(shown)


@login_required
@require_POST
def disband(request: HttpRequest, group_id: int) -> HttpResponse:
    try:
        groups.disband(signed_in(request), group_id)
    except pupils.HasPupilsError:
        return redirect("delete-class", group_id)
    messages.success(request, phrase("The group is deleted."))
    return redirect("groups")


def invitation(request: HttpRequest, key: str) -> HttpResponse:
    try:
        host = invitations.group_for(key)
    except Http404:
        return render(request, "accounts/dead_invitation.html", status=404)
    player = player_of(request)
    if player and host.memberships.filter(player=player).exists():
        return redirect(host)
    if player and request.method == "POST":
        with errors_as_notices(request):
            groups.join(player, host)
            messages.success(request, phrase("You have joined %(group)s.", group=host))
            return redirect(host)
    return render(request, "accounts/group_invitation.html", {"group": host})
