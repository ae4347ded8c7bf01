from django.urls import path

from leaderboard.api import boards, runs

urlpatterns = [
    path("runs/", runs.Runs.as_view()),
    path("runs/<id:run_id>/", runs.OneRun.as_view()),
    path("runs/<id:run_id>/start/", runs.start),
    path("runs/<id:run_id>/moves/", runs.send_moves),
    path("runs/<id:run_id>/draft/", runs.draft),
    path("runs/<id:run_id>/solution/", runs.solution),
    path("runs/<id:run_id>/hint/", runs.hint),
    path("runs/<id:run_id>/finish/", runs.finish),
    path("runs/<id:run_id>/replay/", runs.replay),
    path("runs/<id:run_id>/report/", runs.report),
    path("leaderboards/<code:code>/", boards.board),
]
