from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView, RetrieveAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import circles
from accounts.api.base import PlayerView
from accounts.api.serializers import PupilsConsentSerializer
from accounts.friends import Relation
from accounts.visitors import player_of
from leaderboard.models import Best
from play.players import deletion, export
from play.players.profiles import Profile


class RecordSerializer(serializers.Serializer[Any]):
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    drawn = serializers.IntegerField()


class RecentRunSerializer(serializers.Serializer[Any]):
    run = serializers.CharField(source="pk")
    code = serializers.CharField(source="puzzle.public_code")
    time_ms = serializers.IntegerField()
    finished_at = serializers.DateTimeField()


class PlayerBestSerializer(RecentRunSerializer):
    run = serializers.CharField(source="run_id")
    my_time_ms = serializers.IntegerField(allow_null=True, help_text="My own best on this puzzle.")


class ProfileSerializer(serializers.Serializer[Profile]):
    name = serializers.CharField(source="player.shown_name")
    joined = serializers.DateTimeField(source="player.date_joined")
    relation = serializers.ChoiceField([relation.value for relation in Relation])
    record = RecordSerializer(allow_null=True, help_text="Mine against them, puzzle by puzzle.")
    recent_runs = RecentRunSerializer(many=True)


class DeletionSerializer(PupilsConsentSerializer):
    password = serializers.CharField(trim_whitespace=False)


def _profile(request: Request, name: str) -> Profile:
    return Profile(circles.player_or_404(name, player_of(request)), player_of(request))


@extend_schema(summary="A player's profile")
class PlayerProfile(RetrieveAPIView[Any]):
    serializer_class = ProfileSerializer

    def get_object(self) -> Profile:
        return _profile(self.request, self.kwargs["name"])


@extend_schema(summary="A player's bests, latest first")
class PlayerBests(ListAPIView[Best]):
    serializer_class = PlayerBestSerializer
    # Tells the schema which model this lists, without a player to ask about.
    queryset = Best.objects.none()

    def get_queryset(self) -> QuerySet[Best]:
        return _profile(self.request, self.kwargs["name"]).bests()


class Export(PlayerView):
    @extend_schema(summary="All my data", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> FileResponse:
        return export.download(self.player)


class Deletion(PlayerView):
    serializer_class = DeletionSerializer

    @extend_schema(summary="Delete my account, for good", responses={204: None})
    def post(self, request: Request) -> Response:
        deletion.delete_own_account(request._request, **self.body())
        return Response(status=204)
