from django.urls import path

from leaderboard import views

app_name = "leaderboard"
urlpatterns = [
    path("play/<code:code>/board/", views.board, name="board"),
    path("runs/<id:run_id>/report/", views.report, name="report"),
]
