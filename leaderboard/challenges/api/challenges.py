from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, parser_classes
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.generics import ListAPIView
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models.players import shown_name
from accounts.visitors import ensure_visitor, player_of, signed_in, visitor_of
from i18n.alphabet import in_order
from leaderboard.api import paging
from leaderboard.api.runs import OpenedRun
from leaderboard.api.serializers import OpenRunSerializer
from leaderboard.challenges import (
    creating,
    ending,
    entering,
    invitations,
    listing,
    pace,
    results,
    rosters,
    senders,
)
from leaderboard.challenges.api import serializers
from leaderboard.models import Challenge
from leaderboard.viewpoints import viewpoint_of
from puzzles import catalogue
from puzzles.api.schema import fields_of
from puzzles.engine.kind import Json

_NEW_CHALLENGE = serializers.new_challenge_schema()


def describe(challenge: Challenge, request: Request) -> Json:
    viewpoint = viewpoint_of(request)
    board = paging.page_of(results.ranking(challenge, viewpoint, visitor_of(request)), request)
    winner = results.winner(challenge, viewpoint.viewer)
    invitees = rosters.invitees_shown(viewpoint.viewer, challenge)
    rival = results.rival(challenge, viewpoint.viewer)
    return {
        **serializers.ChallengeSummarySerializer(challenge).data,
        **serializers.ChallengeBoardSerializer(board).data,
        "invitees": in_order(invitees.values_list(shown_name(), flat=True)),
        "players": [vars(each) for each in rosters.progress(challenge, viewpoint)],
        "to_beat": pace.describe(rival) if rival else None,
        "winner": serializers.ChallengeRowSerializer(winner).data if winner else None,
    }


class Challenges(ListAPIView[Challenge]):
    serializer_class = serializers.ListedChallengeSerializer
    parser_classes = [*ListAPIView.parser_classes, MultiPartParser]

    def get_queryset(self) -> QuerySet[Challenge]:
        query = serializers.GroupFilterSerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        challenges = listing.challenges_for(signed_in(self.request), query.data.get("group"))
        return challenges.filter(is_cancelled=False)

    @extend_schema(
        summary="Challenges that I made, was sent or finished, newest first",
        parameters=[serializers.GroupFilterSerializer],
    )
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        page = self.paginate_queryset(self.get_queryset()) or []
        summaries = listing.summarise(page, signed_in(request))
        return self.get_paginated_response(list(map(serializers.describe_summary, summaries)))

    @extend_schema(
        summary="Set up a challenge",
        request={"application/json": _NEW_CHALLENGE, "multipart/form-data": _NEW_CHALLENGE},
        responses={201: serializers.ChallengeSerializer},
    )
    def post(self, request: Request) -> Response:
        serializer = serializers.NewChallengeSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        body, creator = serializer.validated_data, ensure_visitor(request)
        player = player_of(request)
        terms = creating.Terms(
            invitees=invitations.find_invitees(player, body["invite"] or [], body["group"]),
            deadline=body["deadline"],
            title=body["title"] or "",
            creator_plays=body["creator_plays"] is not False,
            group=invitations.find_group(player, body["group"]),
            members_only=bool(body["members_only"]),
        )
        if body["code"]:
            challenge = creating.on_puzzle(creator, catalogue.find(body["code"]), terms)
        else:
            kind, options = catalogue.read_request(fields_of(request), creator)
            challenge = creating.on_new_puzzle(creator, body["mode"], kind, options, terms)
        senders.remember(request, [challenge])
        return Response(describe(challenge, request), status=201)


@extend_schema(
    methods=["GET"],
    summary="A challenge and its results",
    parameters=paging.BOARD_PARAMETERS,
    responses=serializers.ChallengeSerializer,
)
@extend_schema(methods=["DELETE"], summary="Cancel my challenge", responses={204: None})
@api_view(["GET", "DELETE"])
def challenge(request: Request, challenge_id: str) -> Response:
    if request.method == "DELETE":
        found = entering.find(challenge_id, player_of(request), even_cancelled=True)
        ending.cancel(visitor_of(request), found)
        return Response(status=204)
    return Response(describe(entering.find(challenge_id, player_of(request)), request))


@extend_schema(
    summary="Close my challenge now, as its deadline would",
    request=serializers.ClosingSerializer,
    responses=serializers.ChallengeSerializer,
)
@api_view(["POST"])
@parser_classes([*ListAPIView.parser_classes, FormParser, MultiPartParser])
def close(request: Request, challenge_id: str) -> Response:
    found = entering.find(challenge_id, player_of(request))
    serializer = serializers.ClosingSerializer(data=request.data)
    serializer.is_valid(raise_exception=True)
    ending.close(visitor_of(request), found, wait=serializer.validated_data["wait"])
    return Response(describe(found, request))


@extend_schema(
    summary="Say whether I am playing in a challenge that I made or was sent",
    request=serializers.PlayingSerializer,
    responses=serializers.ChallengeSerializer,
)
@api_view(["POST"])
def playing(request: Request, challenge_id: str) -> Response:
    player, found = signed_in(request), entering.find(challenge_id, player_of(request))
    serializer = serializers.PlayingSerializer(data=request.data)
    serializer.is_valid(raise_exception=True)
    invitations.set_playing(player, found, playing=serializer.validated_data["playing"])
    return Response(describe(found, request))


@extend_schema(
    summary="Open a run in a challenge; when sealed, my one attempt",
    request=serializers.EnteringSerializer,
    responses={201: OpenRunSerializer},
)
@api_view(["POST"])
def enter(request: Request, challenge_id: str) -> Response:
    found = entering.find(challenge_id, player_of(request))
    run_id = _run_id_in(request)
    return OpenedRun(request, entering.enter(ensure_visitor(request), found, run_id))


def _run_id_in(request: Request) -> str | None:
    try:
        serializer = serializers.EnteringSerializer(data=request.data)
    except (ParseError, UnsupportedMediaType):
        return None  # The route needs no body, so any will do.
    serializer.is_valid(raise_exception=True)
    run_id: str | None = serializer.validated_data.get("id")
    return run_id


@extend_schema(
    summary="Invite more players to my challenge",
    request=serializers.MoreInviteesSerializer,
    responses=serializers.ChallengeSerializer,
)
@api_view(["POST"])
def invite(request: Request, challenge_id: str) -> Response:
    sender, found = signed_in(request), entering.find(challenge_id, player_of(request))
    serializer = serializers.MoreInviteesSerializer(data=request.data)
    serializer.is_valid(raise_exception=True)
    body = serializer.validated_data
    invitees = invitations.find_invitees(sender, body["invite"] or [], body["group"])
    group = invitations.find_group(sender, body["group"])
    creating.invite_more(sender, found, invitees, group, members_only=bool(body["members_only"]))
    return Response(describe(found, request))


@extend_schema(
    summary="The rematch: the same players and options on a new puzzle",
    request=None,
    responses={201: serializers.ChallengeSerializer},
)
@api_view(["POST"])
def rematch(request: Request, challenge_id: str) -> Response:
    again = creating.rematch(signed_in(request), entering.find(challenge_id, player_of(request)))
    return Response(describe(again, request), status=201)
