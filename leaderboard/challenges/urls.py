from django.urls import path

from leaderboard.challenges.pages import ending, lists, setting_up

app_name = "challenges"
urlpatterns = [
    path("challenges/", lists.mine, name="mine"),
    path("challenges/new/", setting_up.new, name="new"),
    path("challenges/<id:challenge_id>/share/", setting_up.share, name="share"),
    path("challenges/<id:challenge_id>/rematch/", setting_up.rematch, name="rematch"),
    path("challenges/<id:challenge_id>/close/", ending.close, name="close"),
    path("challenges/<id:challenge_id>/cancel/", ending.cancel, name="cancel"),
    path("challenges/<id:challenge_id>/playing/", ending.playing, name="playing"),
    path("challenges/<id:challenge_id>/picture.png", setting_up.picture, name="picture"),
    path("play/<code:code>/challenge/", setting_up.on_puzzle, name="on-puzzle"),
    path("daily/<slug:kind_name>/archive/", lists.archive, name="archive"),
    path("leagues/", lists.all_leagues, name="all-leagues"),
    path("leagues/<slug:kind_name>/", lists.league, name="leagues"),
    path("leagues/<slug:kind_name>/<slug:name>/", lists.league, name="league"),
    path("leagues/<slug:kind_name>/<slug:name>/play/", lists.play_league, name="play-league"),
]
