"""The play page, and the forms that put another puzzle on it."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect, push_url, reswap, retarget

from accounts.visitors import Visitor, ensure_visitor, player_of, signed_in, visitor_of
from i18n.messages import phrase
from leaderboard import featured
from leaderboard.challenges import daily
from leaderboard.views import board_context
from play import explore, path, shelf, under_way
from play.home import levels, surroundings
from play.stages import stage_for
from puzzles import catalogue, registry
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import OptionError, RefusalError
from puzzles.engine.kind import Json
from puzzles.forms import OptionsForm, posted_fields

GAMES_LISTED = 5


def _by_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


@ensure_csrf_cookie
@vary_on_headers("HX-Request")
@cache_control(private=True, no_cache=True)
def _page(request: HttpRequest, puzzle: Puzzle, *, is_home: bool = False) -> HttpResponse:
    visitor = visitor_of(request)
    stage = stage_for(puzzle, visitor)
    games = under_way.games_of(request)
    if chosen := under_way.chosen(games, puzzle, request.GET.get("run")):
        stage = replace(stage, resumes=True, run_id=chosen.id)
    elsewhere = [game for game in games if not (stage.resumes and game.code == puzzle.code)]
    context = {
        "layout": "mazesite/fragment.html" if _by_htmx(request) else "base.html",
        "site": puzzle.site,
        "puzzle": puzzle,
        "stage": stage if is_home else replace(stage, address=puzzle.get_absolute_url()),
        "board": board_context(request, puzzle.code, puzzle.stored),
        "games": elsewhere[:GAMES_LISTED],
        "form": OptionsForm(puzzle.site, initial=puzzle.kind.options_of(puzzle.code)),
        "saved": shelf.is_saved(player_of(request), puzzle),
        "listed": explore.choice_of(player_of(request), puzzle),
        "home": surroundings(puzzle.site, visitor) if is_home else None,
        **_heading(puzzle, visitor),
    }
    return render(request, "play/puzzle.html", context)


def _heading(puzzle: Puzzle, visitor: Visitor | None) -> Json:
    """What a puzzle is a part of, however its page was reached."""
    if step := path.steps().get(puzzle.code):
        return {"step": step, "stars": path.stars_of(visitor, [step.code]).get(step.code, 0)}
    if any(each.code == puzzle.code for each in featured.today()):
        return {"levels": levels(puzzle.site, visitor), "day": daily.today()}
    return {}


def _go_to(request: HttpRequest, puzzle: Puzzle, *, from_kind: object) -> HttpResponse:
    url = puzzle.get_absolute_url()
    if not _by_htmx(request):
        return redirect(url)
    if from_kind != puzzle.kind.name:
        return HttpResponseClientRedirect(url)  # Another kind needs its own stylesheet and menu.
    return push_url(_page(request, puzzle), url)


def _form_again(request: HttpRequest, name: str, context: Json) -> HttpResponse:
    response = render(request, f"play/{name}_form.html", context, status=400)
    return reswap(retarget(response, f"#{name}-form"), "outerHTML")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request, catalogue.find(featured.today()[0].code), is_home=True)


@require_safe
def featured_today(request: HttpRequest, kind_name: str, level: str) -> HttpResponse:
    for each in featured.today():
        if (each.site.kind.name, each.level) == (kind_name, level):
            return _page(request, catalogue.find(each.code), is_home=True)
    raise Http404("No puzzle of that kind and level is featured.")


@require_safe
def by_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        puzzle = catalogue.find(code)
    except RefusalError as refusal:
        context = {"typed": code, "problem": refusal.detail}
        return render(request, "play/bad_code.html", context, status=refusal.status)
    return _page(request, puzzle) if code == puzzle.code else redirect(puzzle)


@require_safe
def load(request: HttpRequest) -> HttpResponse:
    typed, kind_name = request.GET.get("code", ""), request.GET.get("kind", "")
    try:
        return _go_to(request, catalogue.find(typed), from_kind=kind_name)
    except RefusalError as refusal:
        context = {"typed": typed, "problem": refusal.detail, "kind_name": kind_name}
        if _by_htmx(request):
            return _form_again(request, "code", context)
        return render(request, "play/bad_code.html", context, status=refusal.status)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, kind_name: str) -> HttpResponse:
    site = registry.site_named(kind_name)
    if request.method != "POST":
        if own := next((name for name in site.input_fields if request.GET.get(name)), None):
            # They would have to be stored, and following a link stores nothing.
            problem = phrase("A link cannot carry your own words or shape. Use the form instead.")
            raise OptionError(own, problem)
        options = site.kind.read_options({**site.suggested_options, **request.GET.dict()})
        return _page(request, catalogue.new_puzzle(site.kind, options))
    given = {**posted_fields(request), "kind": kind_name}
    try:
        puzzle = catalogue.new_puzzle(*catalogue.read_request(given, ensure_visitor(request)))
    except RefusalError as refusal:
        if not _by_htmx(request):
            raise
        form = OptionsForm(site, request.POST)
        form.show(refusal)
        return _form_again(request, "new", {"form": form, "site": site})
    return _go_to(request, puzzle, from_kind=kind_name)


@require_POST
def another(request: HttpRequest, code: str) -> HttpResponse:
    kind, code = catalogue.read_code(code)
    puzzle = catalogue.new_puzzle(kind, kind.read_options(kind.options_of(code)))
    return _go_to(request, puzzle, from_kind=kind.name)


@require_POST
def save(request: HttpRequest, code: str) -> HttpResponse:
    player, puzzle = signed_in(request), catalogue.find(code)
    saved = request.POST.get("saved") != "false"
    (shelf.save if saved else shelf.unsave)(player, puzzle)
    if not _by_htmx(request):
        return redirect("play:my-puzzles")
    return render(request, "play/save_button.html", {"puzzle": puzzle, "saved": saved})
