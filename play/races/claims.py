"""Confirming that a challenge which a guest sent from this browser was mine."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import player_of, signed_in
from i18n.messages import phrase, sentences
from leaderboard.challenges import entering, senders
from leaderboard.challenges.api.challenges import describe
from leaderboard.challenges.api.serializers import ChallengeSerializer
from play import claiming


@require_POST
def answer(request: HttpRequest, challenge_id: str) -> HttpResponse:
    signed_in(request)
    challenge = entering.find(challenge_id, player_of(request))
    if request.POST.get("answer") != "yes":
        senders.forget(request, challenge)
        return redirect(challenge)
    runs = claiming.claim_challenge(request, challenge)
    news = sentences([phrase("The challenge is yours."), claiming.news_of(runs)])
    messages.success(request, news)
    return redirect(challenge)


@extend_schema(
    summary="Claim a challenge that I sent as a guest, with the same session cookie",
    request=None,
    responses=ChallengeSerializer,
)
@api_view(["POST"])
def claim(request: Request, challenge_id: str) -> Response:
    claiming.claim_challenge(request, entering.find(challenge_id, player_of(request)))
    return Response(describe(entering.find(challenge_id, player_of(request)), request))
