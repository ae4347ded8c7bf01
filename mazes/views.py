from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.visitors import ensure_visitor, visitor_of
from mazes import chooser, comparison, experiments, exports
from mazes.charts import StepsChart
from mazes.engine.kind import MazeKind
from mazes.engine.mice import MICE
from mazes.engine.silhouettes import SILHOUETTES
from mazes.lookup import find_maze
from puzzles import registry
from puzzles.descriptions import describe
from puzzles.engine.errors import RefusalError
from puzzles.engine.seeds import read_seed
from puzzles.forms import posted_fields


@require_safe
def algorithms(request: HttpRequest) -> HttpResponse:
    context = {
        "comparison": comparison.compare_algorithms(request.GET.get("size")),
        "site": registry.site_named(MazeKind.name),
        "sides": comparison.SAMPLES,
        "carvings": comparison.carvings(),
    }
    return render(request, "mazes/algorithms.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def mice(request: HttpRequest, code: str) -> HttpResponse:
    """A GET says what watching costs, and a POST accepts it. From then on, a seed's link works."""
    puzzle = find_maze(code)
    view = describe(puzzle, None)
    context = {"puzzle": puzzle, "site": puzzle.site, "view": view, "mice": MICE.values()}
    seed = (request.POST if request.method == "POST" else request.GET).get("seed", "")
    context["seed"] = seed and read_seed(seed)
    found: experiments.Experiment | None
    if request.method == "POST":
        found = experiments.compare_mice(ensure_visitor(request), puzzle, seed)
    else:
        found = experiments.compare_mice_again(visitor_of(request), puzzle, seed) if seed else None
    if found:
        context |= {"experiment": found, "chart": StepsChart(found)}
    else:
        context["costs_ranking"] = experiments.would_cost_ranking(visitor_of(request), puzzle)
    is_swap = request.method == "POST" and "HX-Request" in request.headers
    return render(request, "mazes/experiment.html" if is_swap else "mazes/mice.html", context)


@require_POST
def export(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = find_maze(code)
    return exports.export(ensure_visitor(request), puzzle, request.POST.dict())


@require_safe
@cache_control(public=True, max_age=30 * 86_400)
def thumbnail(request: HttpRequest, shape: str) -> HttpResponse:
    if shape not in SILHOUETTES:
        raise Http404
    return HttpResponse(chooser.thumbnail(shape), content_type="image/png")


@require_POST
def outline(request: HttpRequest) -> HttpResponse:
    """One's own shape as cells, before a maze is made of it."""
    given, context = posted_fields(request), {}
    try:
        found = chooser.own_outline(given)
        if "picture" in request.FILES:
            context["painted"] = "/".join(found.rows)
        context["cells"] = chooser.cells_svg(found, given)
    except RefusalError as refusal:
        return render(
            request,
            "mazes/outline.html",
            {**context, "problem": refusal.detail},
            status=refusal.status,
        )
    return render(request, "mazes/outline.html", context)
