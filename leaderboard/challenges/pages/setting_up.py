"""Making a challenge and sending it out."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.visitors import GUEST_SESSION_AGE, ensure_visitor, player_of, signed_in
from i18n.messages import phrase
from leaderboard.challenges import creating, entering, previews, results, rosters, senders
from leaderboard.challenges.pages.forms import ChallengeForm, InviteForm
from leaderboard.models import Challenge
from puzzles import catalogue, registry
from puzzles.engine.errors import RefusalError
from puzzles.forms import OptionsForm, posted_fields


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new(request: HttpRequest) -> HttpResponse:
    creating.check_creator(signed_in(request))
    posted = request.POST if request.method == "POST" else None
    site = registry.site_named((posted or request.GET).get("kind"))
    form = ChallengeForm(signed_in(request), site.kind, posted, initial=request.GET.dict())
    options_form = OptionsForm(site, posted)
    if form.is_valid():
        try:
            challenge = _create(request, form)
        except RefusalError as refusal:
            (form if refusal.field in form.fields else options_form).show(refusal)
        else:
            return redirect("challenges:share", challenge.pk)
    context = {"terms_form": form, "form": options_form, "chosen": site}
    status = 200 if posted is None else 400
    return render(request, "leaderboard/challenges/new.html", context, status=status)


def _create(request: HttpRequest, form: ChallengeForm) -> Challenge:
    terms, mode = form.terms(), form.cleaned_data["mode"]
    kind, options = catalogue.read_request(posted_fields(request), form.sender)
    return creating.on_new_puzzle(form.sender, mode, kind, options, terms)


@require_POST
def on_puzzle(request: HttpRequest, code: str) -> HttpResponse:
    puzzle = catalogue.find(code)
    challenge = creating.on_puzzle(ensure_visitor(request), puzzle, creating.Terms())
    senders.remember(request, [challenge])
    return redirect("challenges:share", challenge.pk)


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, challenge_id: str) -> HttpResponse:
    player = player_of(request)
    challenge = entering.find(challenge_id, player)
    posted, form = request.POST if request.method == "POST" else None, None
    if player and player == challenge.creator and not (challenge.is_closed or player.is_pupil):
        form = InviteForm(player, posted)
        if challenge.members_only:
            form.fields.pop("members_only", None)
        if form.is_valid() and _invite(challenge, form):
            messages.success(request, phrase("Your challenge is in their inbox."))
            return redirect(challenge)
    context = {
        "challenge": challenge,
        "preview": previews.preview_of(challenge, player),
        "rival": results.rival(challenge, player),
        "invited": rosters.invitees_shown(player, challenge).count(),
        "form": form,
        "is_guest_sender": not player and senders.unclaimed(request).contains(challenge),
        "days_to_claim": GUEST_SESSION_AGE.days,
    }
    status = 200 if posted is None else 400
    return render(request, "leaderboard/challenges/share.html", context, status=status)


def _invite(challenge: Challenge, form: InviteForm) -> bool:
    try:
        invitees, group = form.invitees(), form.chosen_group()
        members_only = form.cleaned_data.get("members_only", False)
        if not (invitees or group or members_only):
            raise RefusalError(
                phrase("Choose at least one player other than yourself."), field="invite"
            )
        creating.invite_more(form.sender, challenge, invitees, group, members_only=members_only)
    except RefusalError as refusal:
        form.show(refusal)
    return form.is_valid()


@require_POST
def rematch(request: HttpRequest, challenge_id: str) -> HttpResponse:
    player = signed_in(request)
    return redirect(creating.rematch(player, entering.find(challenge_id, player)))


@require_safe
@cache_control(max_age=300)
def picture(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = entering.find(challenge_id, player_of(request))
    return HttpResponse(previews.picture_of(challenge), content_type="image/png")
