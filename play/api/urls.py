from django.urls import include, path

from play import news
from play.api import lists, views
from play.races import claims

urlpatterns = [
    path("", include("play.players.api_urls")),
    path("events/", news.events),
    path("featured/", lists.Featured.as_view()),
    path("popular/", lists.Popular.as_view()),
    path("me/games/", views.GamesUnderWay.as_view()),
    path("challenges/<id:challenge_id>/claim/", claims.claim),
    path("me/puzzles/", views.MyPuzzles.as_view()),
    path("me/puzzles/<code:code>/", views.SavedPuzzle.as_view()),
]
