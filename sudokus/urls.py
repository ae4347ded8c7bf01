from django.urls import path

from sudokus import views

app_name = "sudokus"
urlpatterns = [
    path("sudoku/compose/", views.compose, name="compose"),
    path("sudoku/check/", views.check, name="check"),
]
