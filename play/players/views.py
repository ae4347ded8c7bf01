from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import circles
from accounts.pages.forms import PasswordForm, errors_on, posted
from accounts.visitors import player_of, signed_in
from i18n.alphabet import in_order
from i18n.messages import phrase
from play.players import deletion, export
from play.players.profiles import Profile

BESTS_A_PAGE = 20


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    shown = Profile(circles.player_or_404(name), player_of(request))
    page = Paginator(shown.bests(), BESTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "play/players/profile.html", {"profile": shown, "page": page})


@login_required
@require_safe
def download_data(request: HttpRequest) -> FileResponse:
    return export.download(signed_in(request))


@login_required
@sensitive_post_parameters()
def delete_account(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            deletion.delete_own_account(request, form.cleaned_data["password"])
            messages.success(request, phrase("Your account is deleted."))
            return redirect("/")
    groups = in_order(circles.owned_groups(signed_in(request)))
    return render(request, "play/players/delete.html", {"form": form, "groups": groups})
