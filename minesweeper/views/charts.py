"""The two charts. An address holds a survey's settings and seed, so it can be shared."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from i18n import languages
from i18n.messages import phrase, phrase_in_context
from i18n.spreadsheets import csv_bytes, csv_text
from minesweeper import jobs
from minesweeper.engine.options import TOPOLOGY_LABELS
from minesweeper.engine.survey_options import SURVEY_OPTIONS, read_survey, survey_fields
from minesweeper.engine.surveys import Chart, Survey
from minesweeper.forms import LabForm
from minesweeper.plots import plot
from minesweeper.views.frame import render_lab
from puzzles.engine.errors import ConflictError, RefusalError
from puzzles.engine.kind import Json
from puzzles.ids import new_seed


@dataclass(frozen=True)
class Labels:
    title: str
    x: str
    y: str


LABELS = {
    Chart.HIGHEST: Labels(
        phrase("Highest 3BV for each number of mines"), phrase("Mines"), phrase("Highest 3BV")
    ),
    Chart.HISTOGRAM: Labels(
        phrase("3BV of random boards"), "3BV", phrase_in_context("game board", "Boards")
    ),
}


@vary_on_headers("HX-Request")
@require_http_methods(["GET", "HEAD", "POST"])
def chart_page(request: HttpRequest, chart: Chart) -> HttpResponse:
    starting = request.method == "POST"
    given = {"seed": new_seed(), **request.POST.dict()} if starting else request.GET.dict()
    try:
        survey = read_survey(chart, given)
        if starting:
            jobs.start(survey)
            return redirect(_address(chart.value, survey))
    except RefusalError as refusal:
        form = LabForm(SURVEY_OPTIONS[chart], given, refusal)
        return _page(request, chart, {"form": form}, status=refusal.status)
    form = LabForm(SURVEY_OPTIONS[chart], _form_values(survey))
    return _page(request, chart, {"form": form, **_results(survey)})


@require_safe
def chart_csv(request: HttpRequest, chart: Chart) -> HttpResponse:
    survey = read_survey(chart, request.GET.dict())
    findings = jobs.findings_of(survey)
    if findings is None or not findings.is_complete:
        raise ConflictError(
            phrase("This chart is not finished. Download it from its page when it is.")
        )
    name = f"3bv-{chart}-{survey.grid.width}x{survey.grid.height}-{survey.grid.topology}.csv"
    rows = [(LABELS[chart].x, LABELS[chart].y), *findings.points]
    # English needs no byte-order mark, and programs do not expect one.
    table = csv_text(rows) if languages.active() == languages.ENGLISH else csv_bytes(rows)
    response = HttpResponse(table, content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def _form_values(survey: Survey) -> Json:
    """Mines that follow from the size are left empty, so that they follow a new size too."""
    fields = survey_fields(survey)
    unset = fields | {"mines": ""}
    is_usual = read_survey(survey.chart, unset | {"samples": 1}).mines == survey.mines
    return unset if is_usual else fields


def _results(survey: Survey) -> Json:
    findings = jobs.findings_of(survey)
    return {
        "survey": survey,
        "topology": TOPOLOGY_LABELS[survey.grid.topology],
        "fields": survey_fields(survey),
        "findings": findings,
        "plot": plot(findings.points) if findings and findings.samples_done else None,
        "address": _address(survey.chart.value, survey),
        "csv_address": _address(f"{survey.chart}-csv", survey),
    }


def _address(name: str, survey: Survey) -> str:
    query = {field: str(value) for field, value in survey_fields(survey).items()}
    return reverse(f"minesweeper:{name}", query=query)


def _page(request: HttpRequest, chart: Chart, context: Json, status: int = 200) -> HttpResponse:
    polling = request.headers.get("HX-Trigger") == "findings"
    context = {**context, "tab": chart.value, "labels": LABELS[chart]}
    return render_lab(request, "findings" if polling else "chart", context, status)
