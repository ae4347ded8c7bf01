from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import circles, pupils
from accounts.pages.forms import DeletePupilsForm, PasswordForm, errors_on, posted
from accounts.visitors import player_of, signed_in
from i18n.alphabet import in_order
from i18n.messages import phrase
from leaderboard.challenges import daily
from leaderboard.viewpoints import Viewpoint
from play.players import deletion, export, progress
from play.players.profiles import Profile, records_against
from ratings import points, settling, tables

BESTS_A_PAGE, FRIENDS_A_PAGE = 20, 10


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    shown = Profile(circles.player_or_404(name, player_of(request)), player_of(request))
    player, asked = shown.player, request.GET
    pages = {"friends" if asked.get("section") == "friends" else "bests": asked.get("page")}
    settling.catch_up()
    context = {
        "profile": shown,
        "page": Paginator(shown.bests(), BESTS_A_PAGE).get_page(pages.get("bests")),
        "week": tables.weekly(points.week_of(daily.today()), Viewpoint(player)).mine(),
        "progress": progress.progress_of(
            player, shown.bests(), asked.get("kind"), asked.get("size")
        ),
        "calendar": progress.calendar_of(player),
    }
    if shown.viewer == player and not player.is_pupil:
        everyone = in_order(circles.friends_of(player))
        friends = Paginator(everyone, FRIENDS_A_PAGE).get_page(pages.get("friends"))
        context |= {"friends": friends, "records": records_against(player, list(friends))}
    return render(request, "play/players/profile.html", context)


@login_required
@require_safe
def download_data(request: HttpRequest) -> FileResponse:
    return export.download(signed_in(request))


@login_required
@pupils.not_for_pupils
@sensitive_post_parameters()
def delete_account(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    has_pupils = pupils.owned_by(player).exists()
    form = (DeletePupilsForm if has_pupils else PasswordForm)(posted(request))
    if form.is_valid():
        with errors_on(form):
            deletion.delete_own_account(request, **form.cleaned_data)
            messages.success(request, phrase("Your account is deleted."))
            return redirect("/")
    groups = in_order(circles.owned_groups(player).annotate(pupil_count=Count("pupils")))
    return render(request, "play/players/delete.html", {"form": form, "groups": groups})
