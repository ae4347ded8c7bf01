"""The composer's two pages: the hand method, and typed grids."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from accounts.visitors import ensure_visitor
from puzzles.engine.errors import RefusalError
from sudokus import composer
from sudokus.engine.analysis import analyse
from sudokus.engine.grid import EMPTY, check_units
from sudokus.forms import GridForm, RemovalForm
from sudokus.site import SITE
from sudokus.solving import Report, solve_grid
from sudokus.tables import rows_of


@require_safe
@vary_on_headers("HX-Request")
def compose(request: HttpRequest) -> HttpResponse:
    given = {name: request.GET.get(name, "") for name in request.GET}
    desk = composer.work(given)
    context = {**_desk_context(desk), "site": SITE, "removal": RemovalForm(initial=given)}
    if not request.headers.get("HX-Request"):
        return render(request, "sudokus/compose.html", context)
    response = render(request, "sudokus/desk_update.html", context)
    return replace_url(response, f"{request.path}?{urlencode({'steps': str(desk.composition)})}")


def _desk_context(desk: composer.Desk) -> dict[str, Any]:
    givens, checks = desk.composition.givens, check_units(desk.composition.solution)
    return {
        "desk": desk,
        "rows": list(zip(rows_of(givens, givens), checks[:9], strict=True)),
        "column_checks": checks[9:18],
        "box_checks": checks[18:],
        "removed": givens.count(EMPTY),
        "analysis": analyse(givens),
    }


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def check(request: HttpRequest) -> HttpResponse:
    form = GridForm(request.POST if request.method == "POST" else None)
    context: dict[str, Any] = {"form": form, "site": SITE}
    if form.is_valid():
        try:
            report = solve_grid(ensure_visitor(request), form.cleaned_data["grid"])
            context |= _report_context(report)
        except RefusalError as refusal:
            form.add_error("grid", refusal.detail)
    template = "checker" if request.headers.get("HX-Request") else "check"
    return render(request, f"sudokus/{template}.html", context, status=400 if form.errors else 200)


def _report_context(report: Report) -> dict[str, Any]:
    analysis = report.analysis
    return {
        "analysis": analysis,
        "puzzle": report.puzzle,
        "reading": report.reading,
        "rows": rows_of(analysis.grid, analysis.grid, analysis.clashes),
        "solved_rows": analysis.sudoku and rows_of(analysis.sudoku.solution, analysis.grid),
    }
