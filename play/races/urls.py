from django.urls import path

from play.races import challenge, claims, daily, replays

app_name = "races"
urlpatterns = [
    path("challenges/<id:challenge_id>/", challenge.page, name="challenge"),
    path("challenges/<id:challenge_id>/claim/", claims.answer, name="claim"),
    path("daily/", daily.page, name="first-daily"),
    path("daily/<slug:kind_name>/", daily.page, name="daily"),
    path("runs/<id:run_id>/", replays.watch, name="watch"),
    path("runs/<id:run_id>/race/", replays.race, name="ghost"),
]
