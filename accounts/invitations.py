"""Links that make a friend or join a group, and that open sign-up on a closed site."""

from typing import TypeAlias
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import resolve, reverse

from accounts import friends
from accounts.links import full_url, new_link_key
from accounts.models import Player, PlayerGroup

Host: TypeAlias = Player | PlayerGroup


def link_of(host: Host) -> str:
    route = "invitation" if isinstance(host, Player) else "group-invitation"
    return full_url(reverse(route, args=[host.invitation_key]))


def renew(host: Host) -> None:
    """Give the host a new link. The old one stops working."""
    if isinstance(host, Player):
        friends.check_not_pupil(host)
    host.invitation_key = new_link_key()
    host.save(update_fields=["invitation_key"])


def player_for(key: str) -> Player:
    return get_object_or_404(Player, invitation_key=key.lower(), is_active=True, is_pupil=False)


def group_for(key: str) -> PlayerGroup:
    return get_object_or_404(PlayerGroup, invitation_key=key.lower(), owner__is_active=True)


def may_sign_up(destination: str) -> bool:
    """On a closed site, only someone on their way to a live invitation may."""
    if not settings.INVITE_ONLY:
        return True
    finders = {"invitation": player_for, "group-invitation": group_for}
    try:
        route = resolve(urlsplit(destination).path)
        return route.view_name in finders and bool(finders[route.view_name](**route.kwargs))
    except (Http404, ValueError):
        return False
