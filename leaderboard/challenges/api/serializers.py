from typing import Any

from rest_framework import serializers

from i18n.messages import phrase
from leaderboard.api.serializers import BoardSerializer, RunIdSerializer, StandingSerializer
from leaderboard.challenges.invitations import MAX_NAMES
from leaderboard.challenges.listing import Summary
from leaderboard.challenges.rosters import State
from leaderboard.models import Challenge
from leaderboard.models.challenges import MAX_TITLE_LENGTH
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


class MoreInviteesSerializer(InviteesSerializer):
    members_only = serializers.BooleanField(
        default=None, allow_null=True, help_text="Only its group may play, and see who does."
    )


class NewChallengeSerializer(MoreInviteesSerializer):
    code = serializers.CharField(default=None, allow_null=True)
    mode = serializers.ChoiceField(Challenge.Mode.values, default=None, allow_null=True)
    deadline = serializers.DateTimeField(default=None, allow_null=True)
    title = serializers.CharField(default="", allow_null=True, allow_blank=True)
    creator_plays = serializers.BooleanField(default=None, allow_null=True)

    def validate(self, attrs: Json) -> Json:
        if attrs["code"] is None and attrs["mode"] is None:
            raise serializers.ValidationError(
                {"code": phrase("Give a code, or a mode and a kind.")}
            )
        if attrs["code"] and attrs["mode"] not in (None, Challenge.Mode.OPEN):
            problem = phrase(
                "The server picks the puzzle of a sealed challenge. Leave out the code."
            )
            raise serializers.ValidationError({"code": problem})
        return attrs


class GroupFilterSerializer(serializers.Serializer[Any]):
    group = serializers.IntegerField(
        min_value=1,
        max_value=_MAX_GROUP_ID,
        required=False,
        help_text="List the challenges of this group of mine instead.",
    )


class EnteringSerializer(RunIdSerializer):
    code = serializers.CharField(
        required=False, allow_null=True, allow_blank=True, help_text="Not needed, and not read."
    )


class ClosingSerializer(serializers.Serializer[Any]):
    wait = serializers.BooleanField(
        default=True, help_text="Whether sealed runs under way get their 30 minutes to end."
    )


class PlayingSerializer(serializers.Serializer[Any]):
    playing = serializers.BooleanField(help_text="False, and the challenge does not wait for me.")


def new_challenge_schema() -> Json:
    terms: dict[str, Json] = {
        "invite": {"type": "array", "items": {"type": "string"}, "maxItems": MAX_NAMES},
        "group": {"type": "integer", "minimum": 1, "description": "A group that I own."},
        "deadline": {"type": "string", "format": "date-time", "description": "7 days by default."},
        "title": {"type": "string", "maxLength": MAX_TITLE_LENGTH},
        "creator_plays": {"type": "boolean", "default": True},
        "members_only": {"type": "boolean", "description": "Only the `group` plays and is seen."},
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
    title = serializers.CharField(help_text="Empty if it was given none.")
    mode = serializers.ChoiceField(Challenge.Mode.values)
    kind = serializers.CharField()
    code = serializers.CharField(
        source="puzzle.public_code", allow_null=True, help_text="Null while sealed."
    )
    status = serializers.ChoiceField(
        ["running", "closing", "over"], help_text="While `closing`, only runs under way can end."
    )
    creator = serializers.CharField(allow_null=True)
    creator_plays = serializers.BooleanField()
    group = serializers.IntegerField(source="group_id", allow_null=True)
    group_name = serializers.CharField(source="group", allow_null=True)
    members_only = serializers.BooleanField()
    day = serializers.DateField(allow_null=True, help_text="Set for a daily.")
    deadline = serializers.DateTimeField()
    closes_at = serializers.DateTimeField(
        help_text="Sooner than the deadline once all have played."
    )
    ended_at = serializers.DateTimeField(allow_null=True, help_text="When its result was recorded.")


class ChallengeRowSerializer(StandingSerializer):
    guest = serializers.BooleanField(
        required=False, help_text="Only in the row of a guest who sent the challenge."
    )


class ListedChallengeSerializer(ChallengeSummarySerializer):
    invited = serializers.IntegerField(help_text="How many players it names.")
    first_invitees = serializers.ListField(child=serializers.CharField())
    winner = ChallengeRowSerializer(allow_null=True, help_text="Null until the challenge is over.")


def describe_summary(summary: Summary) -> Json:
    return {
        **ChallengeSummarySerializer(summary.challenge).data,
        "invited": summary.invited,
        "first_invitees": [player.shown_name for player in summary.names],
        "winner": ChallengeRowSerializer(summary.winner).data if summary.winner else None,
    }


class ChallengeBoardSerializer(BoardSerializer):
    results = ChallengeRowSerializer(many=True)
    me = ChallengeRowSerializer(allow_null=True)


class ProgressSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    state = serializers.ChoiceField([state.value for state in State])


class RivalSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(allow_null=True, help_text="Null for a guest.")
    time_ms = serializers.IntegerField()
    marks = serializers.ListField(
        child=serializers.IntegerField(), help_text="When the run first got each tenth of the way."
    )


class ChallengeSerializer(ChallengeSummarySerializer, ChallengeBoardSerializer):
    invitees = serializers.ListField(child=serializers.CharField())
    players = ProgressSerializer(many=True, help_text="Everyone who is awaited or has begun.")
    to_beat = RivalSerializer(allow_null=True)
    winner = ChallengeRowSerializer(allow_null=True, help_text="Null until the challenge is over.")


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
