from django.urls import include, path

from play.api import views

urlpatterns = [
    path("", include("play.players.api_urls")),
    path("me/games/", views.GamesUnderWay.as_view()),
    path("me/puzzles/", views.MyPuzzles.as_view()),
    path("me/puzzles/<code:code>/", views.SavedPuzzle.as_view()),
]
