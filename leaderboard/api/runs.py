from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts import visitors
from accounts.visitors import signed_in
from leaderboard import history, moderation, replays
from leaderboard.api import serializers
from leaderboard.models import Run
from leaderboard.runs import assistance, finishing, games, lapsed, moves, opening
from leaderboard.runs.logs import read_log
from puzzles import catalogue
from puzzles.api.schema import SolutionSerializer
from puzzles.descriptions import describe
from puzzles.engine.replay import Log


def _body(serializer_class: type[Serializer[Any]], request: Request) -> Any:
    serializer = serializer_class(data=request.data)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def _moves_so_far(request: Request) -> Log:
    return read_log(_body(serializers.MovesSoFarSerializer, request)["moves"], times_optional=True)


class Runs(ListAPIView[Run]):
    serializer_class = serializers.ResultSerializer

    def get_queryset(self) -> QuerySet[Run]:
        return history.finished_runs(visitors.visitor_of(self.request))

    @extend_schema(summary="My finished runs, newest first")
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.list(request)

    @extend_schema(
        summary="Open a run, or resume a first attempt",
        request=serializers.CodeSerializer,
        responses={201: serializers.OpenRunSerializer},
    )
    def post(self, request: Request) -> Response:
        puzzle = catalogue.find(_body(serializers.CodeSerializer, request)["code"])
        run = opening.open_run(visitors.ensure_visitor(request), puzzle)
        return Response(games.describe_open(run), status=201)


class OneRun(APIView):
    @extend_schema(summary="Give up an open run", responses={204: None})
    def delete(self, request: Request, run_id: str) -> Response:
        opening.give_up(lapsed.run_in_hand(request, run_id))
        return Response(status=204)


@extend_schema(summary="Start the clock at the first move", request=None, responses={204: None})
@api_view(["POST"])
def start(request: Request, run_id: str) -> Response:
    if not opening.start(visitors.visitor_of(request), run_id):
        lapsed.run_in_hand(request, run_id)  # Refuses, unless this is a repeat.
    return Response(status=204)


@extend_schema(
    summary="Send moves as they are made (fog and Minesweeper)",
    request=serializers.NewMovesSerializer,
    responses=serializers.SeenSerializer,
)
@api_view(["POST"])
def send_moves(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    body = _body(serializers.NewMovesSerializer, request)
    puzzle, log = catalogue.from_stored(run.puzzle), read_log(body["moves"], times_optional=True)
    game = moves.send_moves(run, puzzle, body["from"], log)
    seen = describe(puzzle, visitors.owner_of(run), game)
    return Response({"puzzle": seen, "received": game.inputs, "outcome": game.outcome})


@extend_schema(
    summary="The solution from where the moves so far lead (a reveal)",
    request=serializers.MovesSoFarSerializer,
    responses=SolutionSerializer,
)
@api_view(["POST"])
def solution(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    return Response({"solution": assistance.show_solution(run, _moves_so_far(request))})


@extend_schema(
    summary="A hint after the moves so far (a reveal)",
    request=serializers.MovesSoFarSerializer,
    responses=serializers.HintSerializer,
)
@api_view(["POST"])
def hint(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    return Response({"hint": assistance.show_hint(run, _moves_so_far(request))})


@extend_schema(
    summary="Finish a run; a repeat gets the stored result",
    request=serializers.FinishSerializer,
    responses=serializers.ResultSerializer,
)
@api_view(["POST"])
def finish(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    lapsed.take_over(request, run)
    run = finishing.finish(run, _body(serializers.FinishSerializer, request)["moves"])
    return Response(serializers.ResultSerializer(run).data)


@extend_schema(
    summary="A run's moves (a reveal when it is someone else's)",
    request=None,
    responses=serializers.ReplaySerializer,
)
@api_view(["POST"])
def replay(request: Request, run_id: str) -> Response:
    run = replays.watchable_run(visitors.visitor_of(request), run_id)
    return Response(replays.replay_for(visitors.ensure_visitor(request), run))


@extend_schema(
    summary="Ask staff to look at a ranked run",
    request=serializers.ReportSerializer,
    responses={204: None},
)
@api_view(["POST"])
def report(request: Request, run_id: str) -> Response:
    reporter = signed_in(request)
    run = moderation.reportable_run(reporter, run_id)
    moderation.report(reporter, run, _body(serializers.ReportSerializer, request)["note"])
    return Response(status=204)
