from functools import cache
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
from accounts.visitors import Visitor, signed_in
from i18n.messages import worded
from leaderboard import history, moderation, replays
from leaderboard.api import serializers
from leaderboard.models import Run
from leaderboard.runs import assistance, clock, drafts, finishing, games, lapsed, moves, opening
from leaderboard.runs.logs import read_log
from puzzles import catalogue
from puzzles.api.schema import SolutionSerializer
from puzzles.engine.replay import Log

#: The key under which the WSGI environment says whose run a request was let through to.
RUNNER = "mazesite.runner"


def _note_runner(request: Request, run: Run) -> None:
    if not lapsed.is_lapsed(run):
        request.META[RUNNER] = visitors.owner_of(run)


@cache
def _shared(serializer_class: type[Serializer[Any]]) -> Serializer[Any]:
    """One that holds no data. Making a new one's fields would take a tenth of a move's time."""
    return serializer_class()


def _body(serializer_class: type[Serializer[Any]], request: Request) -> Any:
    return _shared(serializer_class).run_validation(request.data)


def _asking_for_help(request: Request, run_id: str) -> tuple[Run, Log, Visitor]:
    """The run, its moves so far, and who will see the answer."""
    run = lapsed.run_in_hand(request, run_id)
    log = read_log(_body(serializers.MovesSoFarSerializer, request)["moves"], times_optional=True)
    lapsed.take_over(request, run)
    return run, log, visitors.ensure_visitor(request)


class OpenedRun(Response):
    """The answer to opening a run. A new attempt is timed from when this has been sent."""

    def __init__(self, request: Request, run: Run) -> None:
        described = games.describe_open(run)
        _note_runner(request, run)
        self.request, self.new_attempt = request, run if run.is_new and run.is_attempt else None
        super().__init__(described | ({"elapsed_ms": 0} if self.new_attempt else {}), status=201)

    def close(self) -> None:
        try:
            if self.new_attempt and (sent_at := clock.departure_of(self.request)):
                opening.note_puzzle_sent(self.new_attempt, sent_at)
        finally:
            super().close()


class Runs(ListAPIView[Run]):
    serializer_class = serializers.ResultSerializer

    def get_queryset(self) -> QuerySet[Run]:
        return history.finished_runs(visitors.visitor_of(self.request))

    @extend_schema(summary="My finished runs, newest first")
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        return self.list(request)

    @extend_schema(
        summary="Open a run, or resume a first attempt",
        request=serializers.OpeningSerializer,
        responses={201: serializers.OpenRunSerializer},
    )
    def post(self, request: Request) -> Response:
        body = _body(serializers.OpeningSerializer, request)
        puzzle = catalogue.find(body["code"])
        run = opening.open_run(visitors.ensure_visitor(request), puzzle, body.get("id"))
        return OpenedRun(request, run)


class OneRun(APIView):
    @extend_schema(summary="Give up an open run", responses={204: None})
    def delete(self, request: Request, run_id: str) -> Response:
        opening.give_up(lapsed.run_in_hand(request, run_id))
        return Response(status=204)


@extend_schema(summary="Start the clock at the first move", request=None, responses={204: None})
@api_view(["POST"])
def start(request: Request, run_id: str) -> Response:
    arrived_at = clock.arrival_of(request)
    if not opening.start(visitors.visitor_of(request), run_id, arrived_at):
        run = lapsed.run_in_hand(request, run_id)  # Refuses, unless this is a repeat.
        if lapsed.is_lapsed(run) and not run.is_in_play:
            raise opening.NoSuchRunError  # Whoever sat down at the old page opens a new run.
        finishing.note_overtaken_start(run, arrived_at)
    return Response(status=204)


@extend_schema(
    summary="Send moves as they are made (fog, Minesweeper and rooms)",
    request=serializers.NewMovesSerializer,
    responses=serializers.SeenSerializer,
)
@api_view(["POST"])
def send_moves(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    body = _body(serializers.NewMovesSerializer, request)
    log, arrived_at = read_log(body["moves"], times_optional=True), clock.arrival_of(request)
    _note_runner(request, run)
    return Response(moves.answer(run, body["from"], log, arrived_at, wants_delta=body["delta"]))


@extend_schema(
    summary="Save an attempt under way, and get what other devices have saved",
    request=serializers.NewDraftSerializer,
    responses=serializers.SavedDraftSerializer,
)
@api_view(["POST"])
def draft(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    body = _body(serializers.NewDraftSerializer, request)
    log = read_log(body["moves"])
    if log:
        lapsed.take_over(request, run)
    saved, left_out = drafts.save(run, log, body["notes"], body["revision"])
    return Response({**vars(saved), "left_out": left_out, "elapsed_ms": games.elapsed_ms(run)})


@extend_schema(
    summary="The solution from where the moves so far lead (a reveal)",
    request=serializers.MovesSoFarSerializer,
    responses=SolutionSerializer,
)
@api_view(["POST"])
def solution(request: Request, run_id: str) -> Response:
    return Response({"solution": assistance.show_solution(*_asking_for_help(request, run_id))})


@extend_schema(
    summary="A hint after the moves so far (a reveal)",
    request=serializers.MovesSoFarSerializer,
    responses=serializers.HintSerializer,
)
@api_view(["POST"])
def hint(request: Request, run_id: str) -> Response:
    return Response({"hint": worded(assistance.show_hint(*_asking_for_help(request, run_id)))})


@extend_schema(
    summary="Finish a run; a repeat gets the stored result",
    request=serializers.FinishSerializer,
    responses=serializers.ResultSerializer,
)
@api_view(["POST"])
def finish(request: Request, run_id: str) -> Response:
    run = lapsed.run_in_hand(request, run_id)
    lapsed.take_over(request, run)
    log = _body(serializers.FinishSerializer, request)["moves"]
    run = finishing.finish(run, log, clock.arrival_of(request))
    return Response(_shared(serializers.ResultSerializer).to_representation(run))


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
