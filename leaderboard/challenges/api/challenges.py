from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import ensure_visitor, player_of, signed_in
from leaderboard.api import paging
from leaderboard.api.serializers import BoardSerializer, OpenRunSerializer, StandingSerializer
from leaderboard.challenges import creating, entering, invitations, pace, results
from leaderboard.challenges.api import serializers
from leaderboard.models import Challenge
from leaderboard.runs.games import describe_open
from leaderboard.viewpoints import viewpoint_of
from puzzles import catalogue
from puzzles.api.schema import fields_of
from puzzles.engine.kind import Json

_NEW_CHALLENGE = serializers.new_challenge_schema()


def _describe(challenge: Challenge, request: Request) -> Json:
    board = paging.page_of(results.ranking(challenge, viewpoint_of(request)), request)
    winner = results.winner(challenge)
    invitees = challenge.invitees.filter(is_active=True).order_by("name_key")
    return {
        **serializers.ChallengeSummarySerializer(challenge).data,
        **BoardSerializer(board).data,
        "invitees": list(invitees.values_list("username", flat=True)),
        "to_beat": pace.describe(run) if (run := results.rival(challenge)) else None,
        "winner": StandingSerializer(winner).data if winner else None,
    }


class Challenges(ListAPIView[Challenge]):
    serializer_class = serializers.ChallengeSummarySerializer
    parser_classes = [*ListAPIView.parser_classes, MultiPartParser]

    def get_queryset(self) -> QuerySet[Challenge]:
        return results.challenges_of(signed_in(self.request))

    @extend_schema(summary="Challenges that I made, was sent or finished, newest first")
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.list(request)

    @extend_schema(
        summary="Set up a challenge",
        request={"application/json": _NEW_CHALLENGE, "multipart/form-data": _NEW_CHALLENGE},
        responses={201: serializers.ChallengeSerializer},
    )
    def post(self, request: Request) -> Response:
        serializer = serializers.NewChallengeSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        body, creator = serializer.validated_data, ensure_visitor(request)
        invitees = invitations.find_invitees(
            player_of(request), body["invite"] or [], body["group"]
        )
        terms = creating.Terms(invitees, body["deadline"])
        if body["code"]:
            challenge = creating.on_puzzle(creator, catalogue.find(body["code"]), terms)
        else:
            kind, options = catalogue.read_request(fields_of(request), creator)
            challenge = creating.on_new_puzzle(creator, body["mode"], kind, options, terms)
        return Response(_describe(challenge, request), status=201)


@extend_schema(
    summary="A challenge and its results",
    parameters=paging.BOARD_PARAMETERS,
    responses=serializers.ChallengeSerializer,
)
@api_view(["GET"])
def challenge(request: Request, challenge_id: str) -> Response:
    return Response(_describe(entering.find(challenge_id), request))


@extend_schema(
    summary="Open a run in a challenge; when sealed, my one attempt",
    request=None,
    responses={201: OpenRunSerializer},
)
@api_view(["POST"])
def enter(request: Request, challenge_id: str) -> Response:
    found = entering.find(challenge_id)
    return Response(describe_open(entering.enter(ensure_visitor(request), found)), status=201)


@extend_schema(
    summary="Invite more players to my challenge",
    request=serializers.InviteesSerializer,
    responses=serializers.ChallengeSerializer,
)
@api_view(["POST"])
def invite(request: Request, challenge_id: str) -> Response:
    sender, found = signed_in(request), entering.find(challenge_id)
    serializer = serializers.InviteesSerializer(data=request.data)
    serializer.is_valid(raise_exception=True)
    body = serializer.validated_data
    invitees = invitations.find_invitees(sender, body["invite"] or [], body["group"])
    invitations.invite(sender, found, invitees)
    return Response(_describe(found, request))


@extend_schema(
    summary="The rematch: the same players and options on a new puzzle",
    request=None,
    responses={201: serializers.ChallengeSerializer},
)
@api_view(["POST"])
def rematch(request: Request, challenge_id: str) -> Response:
    again = creating.rematch(signed_in(request), entering.find(challenge_id))
    return Response(_describe(again, request), status=201)
