"""The public lists of puzzles."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView

from leaderboard import featured
from play import explore


class PopularSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    kind = serializers.CharField()
    players = serializers.IntegerField(help_text="How many are on its board.")


class FeaturedSerializer(PopularSerializer):
    level = serializers.CharField(help_text="`easy`, `medium` or `hard`.")


@extend_schema_view(get=extend_schema(summary="Today's featured puzzles, the same for everyone"))
class Featured(ListAPIView[Any]):
    serializer_class = FeaturedSerializer

    def get_queryset(self) -> Any:
        today = featured.today()
        players = explore.players_on(each.code for each in today)
        return [
            {"code": e.code, "kind": e.site.kind.name, "level": e.level, "players": players[e.code]}
            for e in today
        ]


@extend_schema_view(get=extend_schema(summary="Popular puzzles, the most played lately first"))
class Popular(ListAPIView[Any]):
    serializer_class = PopularSerializer

    def get_queryset(self) -> Any:
        puzzles = explore.popular()
        players = explore.players_on(each.code for each in puzzles)
        return [{"code": e.code, "kind": e.kind, "players": players[e.code]} for e in puzzles]
