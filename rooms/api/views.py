from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, content_negotiation_class
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from accounts.api.base import PlayerView
from accounts.visitors import ensure_visitor, signed_in, visitor_of
from leaderboard.api.runs import RUNNER, OpenedRun
from leaderboard.api.serializers import OpenRunSerializer
from live import streams
from play.news import inbox_news
from printing.api.negotiation import AnyAccept
from puzzles.api.schema import fields_of, kind_request_schema, option_schema
from rooms import events, hosting, members, options, pins, results, rounds, standings
from rooms.api import serializers
from rooms.models import Member, Room
from rooms.views import csv_response

_GROUP = {"type": "integer", "description": "A group that I own, whose members are invited."}
_NEW_ROOM = kind_request_schema(
    {**{each.name: option_schema(each) for each in options.ROOM_OPTIONS}, "group": _GROUP}
)
_SETTINGS = {
    "type": "object",
    "properties": {each.name: {"type": "boolean"} for each in options.SETTINGS.values()},
}


def _answers_with_room(summary: str, request: Any = None) -> Callable[[Any], Any]:
    return extend_schema(summary=summary, request=request, responses=serializers.RoomSerializer)


def _body(serializer_class: type[Serializer[Any]], request: Request) -> Any:
    return serializer_class().run_validation(request.data)


def _mine(request: Request, room_id: str) -> Member:
    return members.my_place(visitor_of(request), room_id)


def _shown(member: Member, status: int = 200) -> Response:
    return Response(events.describe(standings.read(member.room), member), status=status)


def _acting(request: Request, room_id: str, action: Callable[..., object], *args: Any) -> Response:
    member = _mine(request, room_id)
    action(visitor_of(request), member.room, *args)
    return _shown(member)


class Rooms(PlayerView):
    serializer_class = serializers.RoomSummarySerializer
    parser_classes = [*PlayerView.parser_classes, MultiPartParser]

    @extend_schema(summary="My rooms, newest first", responses=serializer_class(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(members.rooms_of(self.player))

    @extend_schema(
        summary="Open a room",
        request={"application/json": _NEW_ROOM, "multipart/form-data": _NEW_ROOM},
        responses={201: serializers.RoomSerializer},
    )
    def post(self, request: Request) -> Response:
        room = hosting.open_room(self.player, fields_of(request))
        return _shown(members.my_place(self.player, room.pk), 201)


@_answers_with_room("Join a room; safe to repeat", serializers.JoiningSerializer)
@api_view(["POST"])
def join(request: Request) -> Response:
    body = _body(serializers.JoiningSerializer, request)
    room = members.room_at(body["id"]) if "id" in body else pins.room_with(body.get("pin"))
    member = members.join(request, room, body["nickname"])
    return _shown(member)


@_answers_with_room("A room that I am in")
@api_view(["GET"])
def room(request: Request, room_id: str) -> Response:
    return _shown(_mine(request, room_id))


@extend_schema(
    summary="A stream of `room`, `start`, `progress`, `gone` and `inbox` events",
    parameters=[streams.ONCE],
    responses=streams.RESPONSES,
)
@api_view(["GET"])
@content_negotiation_class(AnyAccept)
def stream(request: Request, room_id: str) -> HttpResponseBase:
    news = events.RoomNews(_mine(request, room_id))
    return streams.respond(request, [news, *inbox_news(request)], retry_seconds=1)


@extend_schema(summary="My one run of this round", request=None, responses={201: OpenRunSerializer})
@api_view(["POST"])
def runs(request: Request, room_id: str) -> Response:
    member = _mine(request, room_id)
    run = rounds.run_of(member)
    rounds.note_presence(member)
    ensure_visitor(request)
    return OpenedRun(request, run)


@extend_schema(
    summary="Say that I am still here, or ready to race",
    description=(
        "It keeps a guest from lapsing. In a countdown, it makes my first moves quicker, "
        "and makes the round count for my rating."
    ),
    request=None,
    responses={204: None},
)
@api_view(["POST"])
def here(request: Request, room_id: str) -> Response:
    rounds.note_presence(_mine(request, room_id))
    request.META[RUNNER] = ensure_visitor(request)
    return Response(status=204)


@extend_schema(summary="Leave a room", request=None, responses={204: None})
@api_view(["POST"])
def leave(request: Request, room_id: str) -> Response:
    members.leave(_mine(request, room_id))
    return Response(status=204)


@_answers_with_room("For the host: count down to the next round")
@api_view(["POST"])
def start(request: Request, room_id: str) -> Response:
    return _acting(request, room_id, rounds.start)


@_answers_with_room("For the host: count down to a new game with the same people")
@api_view(["POST"])
def again(request: Request, room_id: str) -> Response:
    return _acting(request, room_id, partial(rounds.start, new_game=True))


@_answers_with_room("For the host: end this round now")
@api_view(["POST"])
def end(request: Request, room_id: str) -> Response:
    return _acting(request, room_id, rounds.end)


@_answers_with_room("For the host: close the room and free its PIN")
@api_view(["POST"])
def close(request: Request, room_id: str) -> Response:
    return _acting(request, room_id, rounds.close)


@_answers_with_room("For the host: change some settings", {"application/json": _SETTINGS})
@api_view(["POST"])
def settings(request: Request, room_id: str) -> Response:
    changes = options.read_settings(fields_of(request))
    return _acting(request, room_id, hosting.change_settings, changes)


@_answers_with_room("For the host: remove someone", serializers.RoomMemberSerializer)
@api_view(["POST"])
def remove(request: Request, room_id: str) -> Response:
    body = _body(serializers.RoomMemberSerializer, request)
    return _acting(request, room_id, hosting.remove, body["player"])


@_answers_with_room("For the host: make someone else the host", serializers.RoomMemberSerializer)
@api_view(["POST"])
def hand_over(request: Request, room_id: str) -> Response:
    body = _body(serializers.RoomMemberSerializer, request)
    return _acting(request, room_id, hosting.hand_over, body["player"])


@extend_schema(
    summary="For the host: invite players or a group",
    request=serializers.RoomInvitationSerializer,
    responses=serializers.RoomInvitedSerializer,
)
@api_view(["POST"])
def invite(request: Request, room_id: str) -> Response:
    hosted, host = _hosted(request, room_id), signed_in(request)
    body = _body(serializers.RoomInvitationSerializer, request)
    group = hosting.own_group(host, body["group"])
    return Response({"invited": hosting.invite(host, hosted, body["invite"], group)})


def _hosted(request: Request, room_id: str) -> Room:
    found = _mine(request, room_id).room
    hosting.check_host(visitor_of(request), found)
    return found


@extend_schema(summary="For the host: the results", responses={(200, "text/csv"): OpenApiTypes.STR})
@api_view(["GET"])
@content_negotiation_class(AnyAccept)
def csv(request: Request, room_id: str) -> HttpResponseBase:
    return csv_response(_hosted(request, room_id))


@extend_schema(
    summary="For a host who shows it: the puzzle of the round under way",
    responses=serializers.RoomPictureSerializer,
)
@api_view(["GET"])
def picture(request: Request, room_id: str) -> Response:
    return Response(results.live_picture(_mine(request, room_id)))


@extend_schema(
    summary="Everyone's way through the last round (a reveal, where there are dots)",
    request=None,
    responses=serializers.RoomReplaySerializer,
)
@api_view(["POST"])
def replay(request: Request, room_id: str) -> Response:
    member = _mine(request, room_id)
    return Response(results.replay_for(ensure_visitor(request), member))
