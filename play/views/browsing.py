"""Pages on which to find a puzzle: Explore and the path."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import player_of, signed_in, visitor_of
from leaderboard import featured
from play import explore, path
from puzzles import catalogue


@require_safe
@cache_control(private=True, no_cache=True)
def explore_page(request: HttpRequest, tab: str = "popular") -> HttpResponse:
    player = player_of(request)
    if tab == "friends":
        tiles = explore.friends_tiles(player) if player else []
    else:
        tiles = explore.tiles(explore.recent() if tab == "recent" else explore.popular(), player)
    context = {"tab": tab, "tiles": tiles, "featured": featured.today()}
    return render(request, "play/explore.html", context)


@require_POST
def listing(request: HttpRequest, code: str) -> HttpResponse:
    player, puzzle = signed_in(request), catalogue.find(code)
    listed = request.POST.get("listed") == "true"
    explore.choose(player, puzzle, listed=listed)
    if "HX-Request" not in request.headers:
        return redirect(puzzle)
    return render(request, "play/listing.html", {"puzzle": puzzle, "listed": listed})


@require_safe
@cache_control(private=True, no_cache=True)
def path_page(request: HttpRequest) -> HttpResponse:
    stars = path.stars_of(visitor_of(request))
    rows = [{"step": step, "stars": stars.get(code, 0)} for code, step in path.steps().items()]
    return render(request, "play/path.html", {"rows": rows, "progress": path.Progress(stars)})
