"""The grid: on the screen, on paper, as a file, and for one pupil."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import groups
from accounts.visitors import signed_in
from classes import grid, spreadsheets

_RACES_ON_SCREEN, _RACES_ON_PAPER, _RACES_OF_A_PUPIL = 20, 10, 50


@require_safe
@login_required
@never_cache
def results(request: HttpRequest, group_id: int) -> HttpResponse:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    races = grid.races_of(group, teacher)
    page = Paginator(races, _RACES_ON_SCREEN).get_page(request.GET.get("page"))
    context = {"group": group, "page": page, "grid": grid.read(group, list(page))}
    return render(request, "classes/results.html", context)


@require_safe
@login_required
@never_cache
def on_paper(request: HttpRequest, group_id: int) -> HttpResponse:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    whole = grid.read(group, grid.races_of(group, teacher))
    starts = range(0, len(whole.races) or 1, _RACES_ON_PAPER)
    parts = [whole.part(slice(start, start + _RACES_ON_PAPER)) for start in starts]
    return render(request, "classes/results_on_paper.html", {"group": group, "parts": parts})


@require_safe
@login_required
def download(request: HttpRequest, group_id: int, extension: str) -> HttpResponseBase:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    return spreadsheets.as_download(group, teacher, extension, request.GET.get("utc_offset"))


@require_safe
@login_required
@never_cache
def of_pupil(request: HttpRequest, group_id: int, player_id: int) -> HttpResponse:
    teacher = signed_in(request)
    group = groups.taught(teacher, group_id)
    pupil = get_object_or_404(groups.members_of(group), pk=player_id)
    theirs = grid.cells_of(group, grid.races_of(group, teacher), pupil)
    context = {
        "group": group,
        "pupil": pupil,
        "done": sum(cell.is_done for _, cell in theirs),
        "page": Paginator(theirs, _RACES_OF_A_PUPIL).get_page(request.GET.get("page")),
    }
    return render(request, "classes/results_of_pupil.html", context)
