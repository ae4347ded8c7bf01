from django.urls import path

from sudokus.api import views

urlpatterns = [path("sudoku/analysis/", views.analysis)]
