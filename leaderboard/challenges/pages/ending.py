"""The buttons that end a challenge, or keep it from waiting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import player_of, signed_in, visitor_of
from i18n.messages import phrase
from leaderboard.challenges import ending, entering, invitations


@require_POST
def close(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = entering.find(challenge_id, player_of(request))
    ending.close(visitor_of(request), challenge, wait=request.POST.get("wait") != "no")
    return redirect(challenge)


@require_POST
def cancel(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = entering.find(challenge_id, player_of(request), even_cancelled=True)
    ending.cancel(visitor_of(request), challenge)
    return redirect(challenge)


@require_POST
def playing(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge = entering.find(challenge_id, player_of(request))
    plays = request.POST.get("playing") != "no"
    invitations.set_playing(signed_in(request), challenge, playing=plays)
    if not plays:
        messages.success(request, phrase("This challenge will not wait for you."))
    return redirect(challenge)
