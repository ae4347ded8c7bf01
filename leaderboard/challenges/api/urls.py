from django.urls import path

from leaderboard.challenges.api import challenges, daily, leagues

urlpatterns = [
    path("challenges/", challenges.Challenges.as_view()),
    path("challenges/<id:challenge_id>/", challenges.challenge),
    path("challenges/<id:challenge_id>/runs/", challenges.enter),
    path("challenges/<id:challenge_id>/close/", challenges.close),
    path("challenges/<id:challenge_id>/playing/", challenges.playing),
    path("challenges/<id:challenge_id>/invitations/", challenges.invite),
    path("challenges/<id:challenge_id>/rematch/", challenges.rematch),
    path("daily/<slug:kind_name>/", daily.today),
    path("daily/<slug:kind_name>/runs/", daily.enter),
    path("daily/<slug:kind_name>/archive/", daily.Archive.as_view()),
    path("leagues/", leagues.Leagues.as_view()),
    path("leagues/<slug:kind_name>/<slug:name>/", leagues.board),
    path("leagues/<slug:kind_name>/<slug:name>/runs/", leagues.enter),
]
