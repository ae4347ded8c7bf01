"""Opening a live room for a class."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts import groups
from accounts.visitors import signed_in
from classes import assigning
from classes.models import OWN
from classes.pages.forms import LevelForm, RaceForm
from puzzles import registry
from puzzles.engine.errors import RefusalError
from puzzles.forms import OptionsForm, posted_fields


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest, group_id: int) -> HttpResponse:
    teacher, posted = signed_in(request), request.POST if request.method == "POST" else None
    group = groups.taught(teacher, group_id)
    site = registry.site_named((posted or request.GET).get("kind"))
    level_form, options_form = LevelForm(group, posted), OptionsForm(site, posted)
    form = RaceForm(teacher, group, site.kind, posted)
    if level_form.is_valid() and form.is_valid():
        given = posted_fields(request) | form.flags()
        try:
            return redirect(
                assigning.open_room(teacher, group, level_form.level, level_form.levels, given)
            )
        except RefusalError as refusal:
            is_option = level_form.level == OWN and refusal.field not in form.fields
            (options_form if is_option else form).show(refusal)
    context = {
        "group": group,
        "level_form": level_form,
        "terms_form": form,
        "form": options_form,
        "chosen": site,
    }
    return render(request, "classes/race_form.html", context, status=200 if posted is None else 400)
