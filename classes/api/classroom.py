"""The API for a group's tasks and results."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import api_view, content_negotiation_class
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import circles, groups
from accounts.api.base import PlayerView
from accounts.links import full_url
from accounts.visitors import signed_in
from classes import assigning, grid, homework, levels, spreadsheets
from classes.models import EACH, OWN, Assignment, Task
from leaderboard.challenges.rosters import State
from leaderboard.featured import LEVELS
from leaderboard.models.challenges import MAX_TITLE_LENGTH
from printing.api.negotiation import AnyAccept
from printing.downloads import CONTENT_TYPES
from printing.engine.options import PAPER
from puzzles.api.schema import fields_of, kind_request_schema, option_schema
from puzzles.engine.kind import Json

View = TypeVar("View", bound=Callable[..., Any])

_TASK_LEVELS = [*LEVELS, EACH, OWN]
_TERMS: dict[str, Json] = {
    "due": {"type": "string", "format": "date-time", "description": "With the class's offset."},
    "task_level": {
        "type": "string",
        "enum": _TASK_LEVELS,
        "description": "By default `each` if `levels` is given, and else `own`: the options here.",
    },
    "levels": {
        "type": "object",
        "additionalProperties": {"type": "string", "enum": list(LEVELS)},
        "description": "By pupils' ids. Any other pupil keeps their last level, or has `easy`.",
    },
    "title": {"type": "string", "maxLength": MAX_TITLE_LENGTH},
    "podium_only": {"type": "boolean", "default": False},
    "homework": {"type": "boolean", "default": False},
    "paper": option_schema(PAPER),
}
_NEW_TASK = {
    "anyOf": [
        {**each, "required": ["kind", "due"]} for each in kind_request_schema(_TERMS)["anyOf"]
    ]
}
_DATED = [OpenApiParameter("utc_offset", int, description="In minutes, for the races' dates.")]


class _MomentField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        """It keeps its offset, so that a sheet names the day that the teacher meant."""
        return value if value.tzinfo else value.replace(tzinfo=UTC)


class _TermsSerializer(serializers.Serializer[Any]):
    due = _MomentField()
    task_level = serializers.ChoiceField(_TASK_LEVELS, default=None, allow_null=True)
    levels = serializers.DictField(child=serializers.CharField(), default=dict)
    title = serializers.CharField(default="", allow_blank=True)
    podium_only = serializers.BooleanField(default=False)
    homework = serializers.BooleanField(default=False)
    paper = serializers.CharField(default=None, allow_null=True)


class ClassTaskSerializer(serializers.Serializer[Task]):
    id = serializers.CharField()
    url = serializers.CharField(source="link", help_text="It takes each pupil to their own puzzle.")
    group = serializers.IntegerField(source="group_id")
    title = serializers.CharField()
    kind = serializers.CharField()
    task_level = serializers.CharField(source="level")
    due = serializers.DateTimeField(source="due_at")
    homework = serializers.BooleanField(source="is_homework")
    podium_only = serializers.BooleanField()


class AssignmentSerializer(serializers.Serializer[Any]):
    player = serializers.IntegerField(source="player_id")
    level = serializers.CharField()
    code = serializers.CharField()
    challenge = serializers.CharField(source="challenge_id", allow_null=True)
    url = serializers.SerializerMethodField()

    def get_url(self, part: Assignment) -> str:
        return full_url(part.get_absolute_url())


class ClassTaskDetailSerializer(ClassTaskSerializer):
    assignments = AssignmentSerializer(many=True, help_text="A pupil gets only their own.")
    order = serializers.CharField(allow_null=True, help_text="My print order of its sheets.")


class LevelsSerializer(serializers.Serializer[Any]):
    levels = serializers.DictField(
        child=serializers.CharField(), help_text="`easy`, `medium` or `hard`, by pupils' ids."
    )


class GridRaceSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    sort = serializers.ChoiceField(list(grid.Sort))
    title = serializers.CharField()
    kind = serializers.CharField(source="site.kind.name")
    began_at = serializers.DateTimeField()
    ends_at = serializers.DateTimeField()


class GridCellSerializer(serializers.Serializer[Any]):
    state = serializers.ChoiceField([state.value for state in State])
    time_ms = serializers.IntegerField(allow_null=True)
    progress = serializers.FloatField(allow_null=True, help_text="In a room, short of a finish.")
    run = serializers.CharField(allow_null=True, help_text="One that can be watched.")
    is_late = serializers.BooleanField()
    level = serializers.CharField(allow_null=True)


@extend_schema_field(GridCellSerializer)
class GridCellField(serializers.Field[Any, Any, Any, Any]):
    """The schema would not say that a serializer within a list may be null."""

    _serializer = GridCellSerializer()

    def to_representation(self, value: object) -> object:
        return self._serializer.to_representation(value)


class GridRowSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(source="player.pk")
    name = serializers.CharField(source="player.shown_name")
    cells = serializers.ListField(
        child=GridCellField(allow_null=True),
        help_text="One for each race. Null if it was not for them.",
    )


class GridSerializer(serializers.Serializer[Any]):
    races = GridRaceSerializer(many=True, help_text="Newest first.")
    members = GridRowSerializer(many=True, source="rows")


def _shown(request: Request, task: Task, status: int = 200) -> Response:
    player, parts = signed_in(request), task.assignments.order_by("player")
    order = homework.latest_order(player, task)
    own = parts if groups.teaches(player, task.group) else parts.filter(player=player)
    body = {
        **ClassTaskSerializer(task).data,
        "assignments": AssignmentSerializer(own, many=True).data,
        "order": order and order.pk,
    }
    return Response(body, status=status)


class Tasks(PlayerView):
    serializer_class = ClassTaskSerializer
    parser_classes = [*PlayerView.parser_classes, MultiPartParser]

    @extend_schema(summary="A group's tasks, newest first", responses=serializer_class(many=True))
    def get(self, request: Request, group_id: int) -> Response:
        return self.page_of(circles.group_of(self.player, group_id).tasks.all())

    @extend_schema(
        summary="For a teacher: set a task or homework",
        request={"application/json": _NEW_TASK, "multipart/form-data": _NEW_TASK},
        responses={201: ClassTaskDetailSerializer},
    )
    def post(self, request: Request, group_id: int) -> Response:
        group, given = groups.taught(self.player, group_id), fields_of(request)
        body = _TermsSerializer().run_validation(request.data)
        terms = assigning.Terms(
            due=body["due"],
            level=body["task_level"] or (EACH if body["levels"] else OWN),
            levels=body["levels"],
            title=body["title"],
            podium_only=body["podium_only"],
            is_homework=body["homework"],
            paper=body["paper"],
        )
        return _shown(request, assigning.set_task(self.player, group, terms, given), 201)


class OneTask(PlayerView):
    serializer_class = ClassTaskDetailSerializer

    @extend_schema(summary="A task of one of my groups")
    def get(self, request: Request, task_id: str) -> Response:
        return _shown(request, assigning.find(self.player, task_id))

    @extend_schema(summary="For a teacher: delete a task", responses={204: None})
    def delete(self, request: Request, task_id: str) -> Response:
        assigning.delete(assigning.find_taught(self.player, task_id))
        return Response(status=204)


class Levels(PlayerView):
    serializer_class = LevelsSerializer

    @extend_schema(summary="For a teacher: each pupil's level")
    def get(self, request: Request, group_id: int) -> Response:
        placed = levels.levels_of(groups.taught(self.player, group_id))
        return Response({"levels": {str(player.pk): level for player, level in placed.items()}})

    @extend_schema(summary="For a teacher: set some pupils' levels, and leave the others'")
    def put(self, request: Request, group_id: int) -> Response:
        group = groups.taught(self.player, group_id)
        levels.remember(group, levels.changed(levels.levels_of(group), self.body()["levels"]))
        return self.get(request, group_id)


def _answers_with_task(summary: str) -> Callable[[View], View]:
    return extend_schema(summary=summary, request=None, responses=ClassTaskDetailSerializer)


@_answers_with_task("For a pupil: take up a task that was set before I came; safe to repeat")
@api_view(["POST"])
def join(request: Request, task_id: str) -> Response:
    task = assigning.find(signed_in(request), task_id)
    assigning.part_of(signed_in(request), task)
    return _shown(request, task)


@_answers_with_task("For a teacher: make a task due now")
@api_view(["POST"])
def close(request: Request, task_id: str) -> Response:
    task = assigning.find_taught(signed_in(request), task_id)
    assigning.close(task)
    return _shown(request, task)


@_answers_with_task("For a teacher: order homework's sheets again, with any new pupil's")
@api_view(["POST"])
def print_again(request: Request, task_id: str) -> Response:
    task = assigning.find_taught(signed_in(request), task_id)
    assigning.print_again(signed_in(request), task)
    return _shown(request, task)


@extend_schema(summary="For a teacher: members by races and tasks", responses=GridSerializer)
@api_view(["GET"])
def results(request: Request, group_id: int) -> Response:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    return Response(GridSerializer(grid.read(group, grid.races_of(group, teacher))).data)


def _download(request: Request, group_id: int, extension: str) -> HttpResponseBase:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    return spreadsheets.as_download(group, teacher, extension, request.GET.get("utc_offset"))


@extend_schema(
    summary="For a teacher: a row for each member and a column for each race",
    parameters=_DATED,
    responses={(200, CONTENT_TYPES["csv"]): OpenApiTypes.STR},
)
@api_view(["GET"])
@content_negotiation_class(AnyAccept)
def csv(request: Request, group_id: int) -> HttpResponseBase:
    return _download(request, group_id, "csv")


@extend_schema(
    summary="For a teacher: the results as a workbook",
    parameters=_DATED,
    responses={(200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY},
)
@api_view(["GET"])
@content_negotiation_class(AnyAccept)
def xlsx(request: Request, group_id: int) -> HttpResponseBase:
    return _download(request, group_id, "xlsx")
