"""Answers are built in `rooms.events`, where the stream shares them. These describe them."""

from typing import Any

from rest_framework import serializers

from rooms.standings import Status


class RoomPlayerSerializer(serializers.Serializer[Any]):
    """With `podium_only`, a racer gets null for each figure that is not theirs or the podium's."""

    id = serializers.IntegerField()
    name = serializers.CharField()
    is_guest = serializers.BooleanField()
    is_pupil = serializers.BooleanField(help_text="A pupil cannot be made the host.")
    has_left = serializers.BooleanField()
    rank = serializers.IntegerField(allow_null=True, help_text="By `points`.")
    points = serializers.IntegerField(
        allow_null=True, help_text="From the rounds of this game that are over."
    )
    round_points = serializers.IntegerField(
        allow_null=True, help_text="From this round, once it is over."
    )
    place = serializers.IntegerField(allow_null=True, help_text="Null if not in this round.")
    progress = serializers.FloatField(allow_null=True, min_value=0, max_value=1)
    time_ms = serializers.IntegerField(allow_null=True, help_text="Of a clean finish.")
    is_done = serializers.BooleanField(
        allow_null=True, help_text="Whether their run has been judged."
    )


class RoomPlaceSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="As in `players`.")
    is_host = serializers.BooleanField()


class RoomSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    pin = serializers.CharField(allow_null=True, help_text="Null once the room has closed.")
    url = serializers.CharField(help_text="The link to join by.")
    kind = serializers.CharField()
    status = serializers.ChoiceField(list(Status))
    game = serializers.IntegerField()
    round = serializers.IntegerField(help_text="From 1, or 0 in the lobby.")
    rounds = serializers.IntegerField()
    time_limit = serializers.IntegerField(help_text="Of a round, in seconds.")
    harder = serializers.BooleanField()
    fog = serializers.BooleanField()
    host = serializers.CharField(allow_null=True)
    host_plays = serializers.BooleanField()
    locked = serializers.BooleanField()
    friendly_names = serializers.BooleanField()
    shows_puzzle = serializers.BooleanField()
    podium_only = serializers.BooleanField()
    own_levels = serializers.BooleanField(help_text="Each racer has a puzzle of their level.")
    closed = serializers.BooleanField()
    racers = serializers.IntegerField(help_text="In this round.")
    starts_in_ms = serializers.IntegerField(allow_null=True)
    ends_in_ms = serializers.IntegerField(allow_null=True)
    players = RoomPlayerSerializer(many=True)
    me = RoomPlaceSerializer()


class RoomSummarySerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    pin = serializers.CharField(allow_null=True)
    url = serializers.CharField(source="link")
    kind = serializers.CharField()
    created_at = serializers.DateTimeField()


class JoiningSerializer(serializers.Serializer[Any]):
    pin = serializers.CharField(required=False, help_text="Six digits.")
    id = serializers.RegexField(r"^[a-z0-9]+$", required=False, help_text="Instead of the PIN.")
    nickname = serializers.CharField(default="", allow_blank=True, help_text="For a guest.")


class RoomInvitationSerializer(serializers.Serializer[Any]):
    invite = serializers.ListField(child=serializers.CharField(), default=list)
    group = serializers.IntegerField(default=None, allow_null=True, help_text="One that I own.")


class RoomInvitedSerializer(serializers.Serializer[Any]):
    invited = serializers.IntegerField(help_text="How many of them were not yet in the room.")


class RoomMemberSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(min_value=0, max_value=2**62, help_text="An id in `players`.")


class RoomPictureSerializer(serializers.Serializer[Any]):
    svg = serializers.CharField()
    box = serializers.ListField(
        child=serializers.FloatField(), help_text="Its left, top, width and height, as spots count."
    )
    start = serializers.ListField(child=serializers.FloatField(), allow_null=True)


class RoomTrackSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    points = serializers.ListField(help_text="Each is `[milliseconds, progress, spot]`.")


class RoomReplaySerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    picture = RoomPictureSerializer(allow_null=True, help_text="Null for a kind with no dots.")
    tracks = RoomTrackSerializer(many=True)
