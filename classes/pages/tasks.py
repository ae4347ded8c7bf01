"""Setting a task or homework, following it, and doing it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import circles, groups
from accounts.visitors import player_of, signed_in
from classes import agenda, assigning, grid, homework
from classes.models import OWN, Assignment
from classes.pages.forms import LevelForm, TaskForm
from i18n.messages import phrase
from leaderboard.featured import LEVELS
from play.stages import stage_for
from puzzles import catalogue, registry
from puzzles.engine.errors import NotFoundError, RefusalError
from puzzles.forms import OptionsForm, posted_fields


@require_safe
@never_cache
def my_class(request: HttpRequest) -> HttpResponse:
    """One address for a shared tablet, whoever's turn it is."""
    if (player := player_of(request)) is None:
        return redirect("card-sign-in")
    return redirect(player.pupil_of or "groups")


@require_safe
@login_required
@never_cache
def now(request: HttpRequest, group_id: int) -> HttpResponse:
    """The part of a class's page that keeps itself up to date."""
    player = signed_in(request)
    context = agenda.context_for(circles.group_of(player, group_id), player)
    return render(request, "classes/agenda.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest, group_id: int, is_homework: bool = False) -> HttpResponse:
    teacher, posted = signed_in(request), request.POST if request.method == "POST" else None
    group = groups.taught(teacher, group_id)
    site = registry.site_named((posted or request.GET).get("kind"))
    form, options_form = TaskForm(group, posted, is_homework=is_homework), OptionsForm(site, posted)
    level_form = LevelForm(group, posted)
    if level_form.is_valid() and form.is_valid():
        terms = form.terms(level_form)
        try:
            return redirect(assigning.set_task(teacher, group, terms, posted_fields(request)))
        except RefusalError as refusal:
            is_option = terms.level == OWN and refusal.field in options_form.fields
            (options_form if is_option else form).show(refusal)
    context = {
        "group": group,
        "terms_form": form,
        "form": options_form,
        "chosen": site,
        "level_form": level_form,
    }
    return render(request, "classes/task_form.html", context, status=200 if posted is None else 400)


@require_safe
@login_required
@never_cache
def task(request: HttpRequest, task_id: str) -> HttpResponse:
    """One address for the class: it takes each pupil to their own puzzle."""
    player = signed_in(request)
    found = assigning.find(player, task_id)
    if not groups.teaches(player, found.group):
        return redirect(assigning.part_of(player, found))
    results = grid.read(found.group, [grid.race_of_task(found)])
    parts = {part.level: part for part in found.assignments.exclude(challenge=None)}
    context = {
        "task": found,
        "group": found.group,
        "grid": results,
        "tally": results.tallies()[0],
        "order": homework.latest_order(player, found),
        "standings": [
            (LEVELS.get(level), parts[level]) for level in (*LEVELS, OWN) if level in parts
        ],
    }
    return render(request, "classes/task.html", context)


@require_POST
@login_required
def close(request: HttpRequest, task_id: str) -> HttpResponse:
    found = assigning.find_taught(signed_in(request), task_id)
    assigning.close(found)
    return redirect(found)


@require_POST
@login_required
def delete(request: HttpRequest, task_id: str) -> HttpResponse:
    found = assigning.find_taught(signed_in(request), task_id)
    assigning.delete(found)
    messages.success(request, phrase("The task is deleted."))
    return redirect(found.group)


@require_POST
@login_required
def print_again(request: HttpRequest, task_id: str) -> HttpResponse:
    found = assigning.find_taught(signed_in(request), task_id)
    assigning.print_again(signed_in(request), found)
    return redirect(found)


@require_safe
@login_required(login_url="card-sign-in")
@ensure_csrf_cookie
@never_cache
def sheet(request: HttpRequest, assignment_id: str) -> HttpResponse:
    """Where a sheet's QR code leads. Sheets are left on tables, so it signs nobody in."""
    player = signed_in(request)
    parts = Assignment.objects.select_related("task__group", "player").filter(challenge=None)
    if (part := parts.filter(pk=assignment_id).first()) is None:
        raise NotFoundError(phrase("There is no such homework. Perhaps your teacher took it back."))
    group = part.task.group
    if groups.teaches(player, group):
        return redirect("play:puzzle", part.code)
    is_in_class = group.memberships.filter(player=player).exists()
    if part.player != player or not is_in_class:
        context = {"part": part if is_in_class else None}
        return render(request, "classes/homework_of_another.html", context, status=403)
    stage = stage_for(catalogue.find(part.code), player)
    return render(
        request, "classes/homework.html", {"task": part.task, "site": stage.site, "stage": stage}
    )
