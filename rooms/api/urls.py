from django.urls import include, path

from rooms.api import views

_OF_A_ROOM = [
    path("", views.room),
    path("events/", views.stream),
    path("runs/", views.runs),
    path("here/", views.here),
    path("leave/", views.leave),
    path("start/", views.start),
    path("again/", views.again),
    path("end/", views.end),
    path("close/", views.close),
    path("settings/", views.settings),
    path("remove/", views.remove),
    path("host/", views.hand_over),
    path("invite/", views.invite),
    path("csv/", views.csv),
    path("picture/", views.picture),
    path("replay/", views.replay),
]

urlpatterns = [
    path("rooms/", views.Rooms.as_view()),
    path("rooms/join/", views.join),
    path("rooms/<id:room_id>/", include(_OF_A_ROOM)),
]
