from django.urls import path

from mazes.api import views

urlpatterns = [
    path("maze/algorithms/", views.algorithms),
    path("maze/looks/", views.looks),
    path("puzzles/<code:code>/export/", views.ExportView.as_view()),
    path("puzzles/<code:code>/mice/", views.mice),
    path("puzzles/<code:code>/mice/<str:mouse>/", views.mouse),
]
