from django.urls import path

from play.api import views

urlpatterns = [
    path("me/puzzles/", views.MyPuzzles.as_view()),
    path("me/puzzles/<code:code>/", views.SavedPuzzle.as_view()),
]
