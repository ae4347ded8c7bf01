"""Pages. Inside a room, the page's script does the rest through the API and the stream."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import circles, groups
from accounts.links import full_url
from accounts.visitors import player_of, signed_in, visitor_of
from i18n.alphabet import in_order
from play.stages import Stage
from puzzles import registry
from puzzles.engine.errors import RefusalError
from puzzles.forms import OptionsForm, posted_fields
from rooms import admission, events, hosting, members, pins, results, standings
from rooms.forms import JoinForm, RoomForm
from rooms.models import Member, Room

_ROOMS_PER_PAGE = 10


def _posted(request: HttpRequest) -> object:
    return request.POST if request.method == "POST" else None


@require_http_methods(["GET", "HEAD", "POST"])
def entrance(request: HttpRequest) -> HttpResponse:
    form = JoinForm(
        _posted(request), pin=True, nickname=not player_of(request), initial=request.GET.dict()
    )
    if joined := _join(request, form, lambda: pins.room_with(form.cleaned_data["pin"])):
        return joined
    mine = Paginator(members.rooms_of(visitor_of(request)), _ROOMS_PER_PAGE)
    context = {"form": form, "page": mine.get_page(request.GET.get("page"))}
    return render(request, "rooms/entrance.html", context, status=400 if form.errors else 200)


def _join(request: HttpRequest, form: JoinForm, find: Callable[[], Room]) -> HttpResponse | None:
    if form.is_valid():
        try:
            return redirect(
                members.join(request, find(), form.cleaned_data.get("nickname", "")).room
            )
        except RefusalError as refusal:
            form.show(refusal)
    return None


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest) -> HttpResponse:
    host, posted = signed_in(request), request.POST if request.method == "POST" else None
    hosting.check_may_host(host)
    site = registry.site_named((posted or request.GET).get("kind"))
    form = RoomForm(host, site.kind, posted, initial=request.GET.dict())
    options_form = OptionsForm(site, posted)
    if form.is_valid():
        try:
            return redirect(hosting.open_room(host, {**posted_fields(request), **form.flags()}))
        except RefusalError as refusal:
            (form if refusal.field in form.fields else options_form).show(refusal)
    context = {"terms_form": form, "form": options_form, "chosen": site}
    return render(request, "rooms/new.html", context, status=200 if posted is None else 400)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def room(request: HttpRequest, room_id: str) -> HttpResponse:
    found = members.room_at(room_id)
    member = members.place_of(visitor_of(request), found)
    if request.method == "POST" or not (member and members.is_inside(visitor_of(request), member)):
        return _door(request, found, member)
    context = _inside(member) | {"stage": Stage(found.site, f"rooms/{found.pk}/runs/", sealed=True)}
    if host := player_of(request) if hosting.is_host(player_of(request), found) else None:
        context |= {
            "friends": in_order(circles.friends_of(host)),
            "groups": groups.taught_by(host),
            "pupils": in_order(groups.pupils_of(found.group)) if found.group else [],
        }
    return render(request, "rooms/room.html", context)


def _door(request: HttpRequest, found: Room, member: Member | None) -> HttpResponse:
    """It says nothing of who is inside."""
    earlier = member or (None if player_of(request) else members.lapsed_place(request, found))
    needs_name = not (player_of(request) or member or found.friendly_names)
    initial = {"nickname": earlier.name if earlier else ""}
    form = JoinForm(_posted(request), pin=False, nickname=needs_name, initial=initial)
    if joined := _join(request, form, lambda: found):
        return joined
    context = {
        "form": form,
        "room": found,
        "is_class_only": admission.is_for_class(found)
        and not admission.admits(found, player_of(request)),
        "was_removed": earlier and earlier.presence == members.REMOVED,
    }
    return render(request, "rooms/door.html", context, status=400 if form.errors else 200)


def _inside(member: Member) -> dict[str, object]:
    return {
        "room": member.room,
        "site": member.room.site,
        "is_for_class": admission.is_for_class(member.room),
        "state": events.describe(standings.read(member.room), member),
        "join_address": full_url(reverse("rooms:join")).partition("://")[2].rstrip("/"),
    }


def _hosts_place(request: HttpRequest, room_id: str) -> Member:
    member = members.my_place(signed_in(request), room_id)
    hosting.check_host(signed_in(request), member.room)
    return member


@require_safe
@login_required
@never_cache
def screen(request: HttpRequest, room_id: str) -> HttpResponse:
    return render(request, "rooms/screen.html", _inside(_hosts_place(request, room_id)))


@require_safe
@never_cache
def past_games(request: HttpRequest, room_id: str) -> HttpResponse:
    member = members.my_place(visitor_of(request), room_id)
    context = {
        "room": member.room,
        "page": Paginator(results.tables_for(member), 5).get_page(request.GET.get("page")),
        "is_host": hosting.is_host(visitor_of(request), member.room),
    }
    return render(request, "rooms/results.html", context)


@require_safe
@login_required
def csv(request: HttpRequest, room_id: str) -> HttpResponse:
    return csv_response(_hosts_place(request, room_id).room)


def csv_response(found: Room) -> HttpResponse:
    name = f"room-{found.created_at:%Y-%m-%d-%H%M}.csv"
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(results.as_csv(found), "text/csv; charset=utf-8", headers=headers)
