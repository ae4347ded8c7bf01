from django.urls import include, path
from django.views.decorators.http import require_safe
from django.views.generic import TemplateView

from play.views import browsing, installing, mine, pictures, puzzle, results

app_name = "play"
urlpatterns = [
    path("", puzzle.home, name="home"),
    path("new/<slug:kind_name>/", puzzle.new, name="new"),
    path("play/", puzzle.load, name="load"),
    path("play/<code:code>/", puzzle.by_code, name="puzzle"),
    path("play/<code:code>/another/", puzzle.another, name="another"),
    path("play/<code:code>/save/", puzzle.save, name="save"),
    path("play/<code:code>/thumbnail.png", pictures.thumbnail, name="thumbnail"),
    path("play/<code:code>/preview.png", pictures.preview, name="preview"),
    path("play/<code:code>/listing/", browsing.listing, name="listing"),
    path("explore/", browsing.explore_page, name="explore"),
    path("explore/recent/", browsing.explore_page, {"tab": "recent"}, name="explore-recent"),
    path("explore/friends/", browsing.explore_page, {"tab": "friends"}, name="explore-friends"),
    path("path/", browsing.path_page, name="path"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("offline/", installing.offline, name="offline"),
    path("runs/<id:run_id>/picture.png", results.picture, name="result-picture"),
    path("featured/<slug:kind_name>/<slug:level>/", puzzle.featured_today, name="featured"),
    path("runs/<id:run_id>/result/", results.result, name="result"),
    path("", include("play.players.urls")),
    path("my/puzzles/", mine.puzzles, name="my-puzzles"),
    path("my/runs/", mine.runs, name="my-runs"),
    path(
        "fair-play/",
        require_safe(TemplateView.as_view(template_name="play/fair_play.html")),
        name="fair-play",
    ),
]
