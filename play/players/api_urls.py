from django.urls import path

from play.players import api

urlpatterns = [
    path("players/<str:name>/", api.PlayerProfile.as_view()),
    path("players/<str:name>/bests/", api.PlayerBests.as_view()),
    path("me/export/", api.Export.as_view()),
    path("me/deletion/", api.Deletion.as_view()),
]
