from django.urls import path

from puzzles.api import views

urlpatterns = [
    path("puzzles/", views.new_puzzle),
    path("puzzles/<code:code>/", views.puzzle),
    path("puzzles/<code:code>/solution/", views.solution),
]
