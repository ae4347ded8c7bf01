from django.urls import path

from rooms import views

app_name = "rooms"
urlpatterns = [
    path("join/", views.entrance, name="join"),
    path("rooms/", views.entrance, name="mine"),
    path("rooms/new/", views.new, name="new"),
    path("rooms/<id:room_id>/", views.room, name="room"),
    path("rooms/<id:room_id>/screen/", views.screen, name="screen"),
    path("rooms/<id:room_id>/results/", views.past_games, name="results"),
    path("rooms/<id:room_id>/csv/", views.csv, name="csv"),
]
