"""Who I am, my inbox and my tokens."""

from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import inbox, invitations, tokens
from accounts.api import serializers
from accounts.api.base import PlayerView
from accounts.visitors import player_of
from i18n import languages
from i18n.messages import phrase


@never_cache
@extend_schema(summary="Who I am; sets the CSRF cookie", responses=serializers.MeSerializer)
@api_view(["GET"])
def me(request: Request) -> Response:
    get_token(request._request)
    player = player_of(request)
    return Response(
        {
            "player": player and player.username,
            "email": player and (player.email or None),
            "unread": inbox.unread_count(player) if player else 0,
            "invitation": invitations.link_of(player) if player and not player.is_pupil else None,
            "language": languages.active(),
        }
    )


class Inbox(PlayerView):
    serializer_class = serializers.NoticeSerializer

    @extend_schema(summary="My inbox, newest first", responses=serializer_class(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(inbox.notices_of(self.player))


class InboxRead(PlayerView):
    serializer_class = serializers.ReadSerializer

    @extend_schema(summary="Mark notices as read", responses={204: None})
    def post(self, request: Request) -> Response:
        inbox.mark_read(self.player, self.body().get("up_to"))
        return Response(status=204)


class Tokens(PlayerView):
    serializer_class = serializers.TokenSerializer

    @extend_schema(summary="My tokens", responses=serializer_class(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(self.player.api_tokens.all())

    @extend_schema(
        summary="Make a token (by cookie only)", responses={201: serializers.NewTokenSerializer}
    )
    def post(self, request: Request) -> Response:
        if request.auth:
            # Otherwise revoking a leaked token might leave its offspring behind.
            raise PermissionDenied(
                phrase("A token cannot make tokens. Sign in with your password.")
            )
        token, secret = tokens.create(self.player, self.body()["name"])
        return Response({**self.get_serializer(token).data, "token": secret}, status=201)


class Token(PlayerView):
    @extend_schema(summary="Revoke a token", responses={204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        tokens.revoke(self.player, token_id)
        return Response(status=204)
