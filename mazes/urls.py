from django.urls import path

from mazes import views

app_name = "mazes"
urlpatterns = [
    path("mazes/algorithms/", views.algorithms, name="algorithms"),
    path("mazes/shapes/<slug:shape>.png", views.thumbnail, name="thumbnail"),
    path("mazes/outline/", views.outline, name="outline"),
    path("mazes/<code:code>/mice/", views.mice, name="mice"),
    path("mazes/<code:code>/export/", views.export, name="export"),
]
