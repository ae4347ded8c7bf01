from django.urls import path

from puzzles.uploads.box import fill_box

urlpatterns = [path("list-box/", fill_box, name="fill-box")]
