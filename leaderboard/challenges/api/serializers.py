from typing import Any

from rest_framework import serializers

from leaderboard.api.serializers import BoardSerializer, StandingSerializer
from leaderboard.challenges.invitations import MAX_NAMES
from leaderboard.models import Challenge
from puzzles.api.schema import kind_request_schema
from puzzles.engine.kind import Json

_MAX_GROUP_ID = 2**63 - 1


class InviteesSerializer(serializers.Serializer[Any]):
    invite = serializers.ListField(
        child=serializers.CharField(), max_length=MAX_NAMES, default=list, allow_null=True
    )
    group = serializers.IntegerField(
        min_value=1,
        max_value=_MAX_GROUP_ID,
        default=None,
        allow_null=True,
        help_text="A group that I own, all of whose members are invited.",
    )


class NewChallengeSerializer(InviteesSerializer):
    code = serializers.CharField(default=None, allow_null=True)
    mode = serializers.ChoiceField(Challenge.Mode.values, default=None, allow_null=True)
    deadline = serializers.DateTimeField(default=None, allow_null=True)

    def validate(self, attrs: Json) -> Json:
        if attrs["code"] is None and attrs["mode"] is None:
            raise serializers.ValidationError({"code": "Give a code, or a mode and a kind."})
        if attrs["code"] and attrs["mode"] not in (None, Challenge.Mode.OPEN):
            problem = "The server picks the puzzle of a sealed challenge. Leave out the code."
            raise serializers.ValidationError({"code": problem})
        return attrs


def new_challenge_schema() -> Json:
    terms: dict[str, Json] = {
        "invite": {"type": "array", "items": {"type": "string"}, "maxItems": MAX_NAMES},
        "group": {"type": "integer", "minimum": 1, "description": "A group that I own."},
        "deadline": {"type": "string", "format": "date-time", "description": "7 days by default."},
    }
    mode = {"type": "string", "enum": Challenge.Mode.values}
    by_kind = kind_request_schema({"mode": mode, **terms})["anyOf"]
    by_code = {
        "title": "Open challenge on a code",
        "type": "object",
        "required": ["code"],
        "properties": {"code": {"type": "string"}, **terms},
    }
    return {"anyOf": [by_code, *({**each, "required": ["kind", "mode"]} for each in by_kind)]}


class ChallengeSummarySerializer(serializers.Serializer[Challenge]):
    id = serializers.CharField()
    url = serializers.CharField(source="link")
    mode = serializers.ChoiceField(Challenge.Mode.values)
    kind = serializers.CharField()
    code = serializers.CharField(
        source="puzzle.public_code", allow_null=True, help_text="Null while sealed."
    )
    status = serializers.ChoiceField(
        ["running", "closing", "over"], help_text="While `closing`, only runs under way can end."
    )
    creator = serializers.CharField(allow_null=True)
    day = serializers.DateField(allow_null=True, help_text="Set for a daily.")
    deadline = serializers.DateTimeField()
    closes_at = serializers.DateTimeField(
        help_text="Sooner than the deadline once all have played."
    )


class RivalSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    time_ms = serializers.IntegerField()
    marks = serializers.ListField(
        child=serializers.IntegerField(), help_text="When the run first got each tenth of the way."
    )


class ChallengeSerializer(ChallengeSummarySerializer, BoardSerializer):
    invitees = serializers.ListField(child=serializers.CharField())
    to_beat = RivalSerializer(allow_null=True)
    winner = StandingSerializer(allow_null=True, help_text="Null until the challenge is over.")


class StreakSerializer(serializers.Serializer[Any]):
    current = serializers.IntegerField()
    longest = serializers.IntegerField()


class DailySerializer(BoardSerializer):
    kind = serializers.CharField()
    day = serializers.DateField()
    closes_at = serializers.DateTimeField()
    challenge = serializers.CharField(allow_null=True, help_text="Null until someone has begun it.")
    streak = StreakSerializer()


class LeagueSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(source="kind.name")
    name = serializers.CharField(source="preset.name")
    title = serializers.CharField(source="preset.label")
    options = serializers.DictField(source="preset.options")
    by = serializers.ListField(source="orders", child=serializers.CharField())


class PlaceSerializer(StandingSerializer):
    value = serializers.FloatField(allow_null=True, help_text="The measure; null by time.")


class LeagueBoardSerializer(BoardSerializer):
    results = PlaceSerializer(many=True)
    me = PlaceSerializer(allow_null=True)
