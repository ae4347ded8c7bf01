from typing import Any

from django.utils.functional import lazystr
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from i18n.messages import phrase
from leaderboard.models import Run
from leaderboard.runs.logs import MAX_MOVES
from puzzles.api.schema import PuzzleField
from puzzles.engine.kind import Outcome
from puzzles.ids import ID_LENGTH

_BAD_ID = phrase("An id is %(length)s random small letters and digits.", length=ID_LENGTH)
_ENTRY = {
    "type": "array",
    "items": {"anyOf": [{"type": "number"}, {"type": "string"}]},
    "minItems": 2,
    "maxItems": 2,
}


@extend_schema_field({"type": "array", "items": _ENTRY, "example": [[0, "R"], [180, "D+"]]})
class LogField(serializers.Field[Any, Any, Any, Any]):
    """Passed on as it came: `read_log` checks a long log far faster than nested fields do."""

    def to_internal_value(self, data: object) -> object:
        return data

    def to_representation(self, value: object) -> object:
        return value


class CodeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Spelled any way that the code box takes.")


class RunIdSerializer(serializers.Serializer[Any]):
    id = serializers.RegexField(
        rf"^[a-z0-9]{{{ID_LENGTH}}}$",
        required=False,
        help_text="A random id for the new run. With one, the request is safe to repeat.",
        error_messages={"invalid": lazystr(_BAD_ID)},
    )


class OpeningSerializer(CodeSerializer, RunIdSerializer):
    pass


class FinishSerializer(serializers.Serializer[Any]):
    moves = LogField(help_text="The whole log, as `[milliseconds, move]`.")


class MovesSoFarSerializer(serializers.Serializer[Any]):
    moves = LogField(default=list)


class NewMovesSerializer(serializers.Serializer[Any]):
    moves = LogField()
    delta = serializers.BooleanField(
        default=False, help_text="Answer with `changes` in place of `puzzle`, where possible."
    )

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        first = serializers.IntegerField(
            min_value=0, max_value=MAX_MOVES, help_text="The index of the first of these moves."
        )
        return {"from": first, **super().get_fields()}


class DraftSerializer(serializers.Serializer[Any]):
    moves = LogField(help_text="Timed from the opening of the run.")
    notes = serializers.JSONField(allow_null=True, help_text="Pencil marks and the like.")
    revision = serializers.IntegerField(help_text="How often the notes have been replaced.")


class NewDraftSerializer(serializers.Serializer[Any]):
    moves = LogField(default=list, help_text="Moves to add, each with a time of its own.")
    notes = serializers.JSONField(default=None, allow_null=True)
    revision = serializers.IntegerField(
        default=0, help_text="The notes are kept only if the stored ones still have this revision."
    )


class SavedDraftSerializer(DraftSerializer):
    left_out = LogField(help_text="Moves that are not allowed where their time puts them.")
    elapsed_ms = serializers.IntegerField()


class OpenRunSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    puzzle = PuzzleField()
    answers_each_move = serializers.BooleanField(help_text="If so, send moves as they are made.")
    is_live = serializers.BooleanField(help_text="If so, others follow it: send moves as you go.")
    moves = LogField(help_text="The moves that the server has answered so far.")
    draft = DraftSerializer(allow_null=True, help_text="What was last saved of this attempt.")
    outcome = serializers.ChoiceField(list(Outcome))
    elapsed_ms = serializers.IntegerField(
        allow_null=True, help_text="Where the clock runs from the opening, what it shows."
    )


class SeenSerializer(serializers.Serializer[Any]):
    puzzle = PuzzleField(required=False, help_text="Always there, unless you ask for a `delta`.")
    changes = serializers.DictField(
        required=False,
        help_text="What to change in the view that you held before these moves: `fields` has "
        "whole values, and `cells` has `[x, y, text]` to write into each named grid of rows.",
    )
    received = serializers.IntegerField(help_text="How many moves the server now has.")
    outcome = serializers.ChoiceField(list(Outcome))


class HintSerializer(serializers.Serializer[Any]):
    hint = serializers.JSONField(help_text="Its form depends on the kind.")


class ResultSerializer(serializers.Serializer[Run]):
    id = serializers.CharField()
    code = serializers.CharField(source="puzzle.public_code", allow_null=True)
    kind = serializers.CharField(source="puzzle.kind")
    status = serializers.ChoiceField(["ranked", "unranked", "held", "assisted"])
    reason = serializers.CharField()
    won = serializers.BooleanField()
    time_ms = serializers.IntegerField(help_text="The official time.")
    log_ms = serializers.IntegerField(help_text="The length of the log.")
    server_ms = serializers.IntegerField(help_text="The interval on the server's clock.")
    rank = serializers.IntegerField(allow_null=True, help_text="The player's place at the time.")
    measures = serializers.DictField(source="public_measures", child=serializers.FloatField())
    finished_at = serializers.DateTimeField()


class ReplaySerializer(serializers.Serializer[Any]):
    moves = LogField()
    puzzle = PuzzleField()
    views = serializers.ListField(
        child=serializers.DictField(allow_null=True),
        help_text="Where the server answers each move, the view after each.",
    )
    time_ms = serializers.IntegerField()


class ReportSerializer(serializers.Serializer[Any]):
    note = serializers.CharField(max_length=500, allow_blank=True, default="")


class StandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    player = serializers.CharField()
    time_ms = serializers.IntegerField()
    run = serializers.CharField()


class BoardSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True)
    previous = serializers.CharField(allow_null=True)
    results = StandingSerializer(many=True)
    me = StandingSerializer(allow_null=True)
