from django.urls import path

from minesweeper.api import views

urlpatterns = [path("minesweeper/3bv/", views.bbbv)]
