from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import circles, friends, invitations
from accounts.api.base import PlayerView
from accounts.api.serializers import InvitationSerializer, PlayerNameSerializer, RelationSerializer
from accounts.models import Player

_NAMES = PlayerNameSerializer(many=True)


class _FriendsView(PlayerView):
    serializer_class = PlayerNameSerializer

    def named(self) -> Player:
        return friends.named(self.body()["username"])

    def standing_of(self, other: Player) -> Response:
        return Response({"name": other.username, "relation": friends.relation(self.player, other)})


class Friends(_FriendsView):
    @extend_schema(summary="My friends", responses=_NAMES)
    def get(self, request: Request) -> Response:
        return self.page_by_name(circles.friends_of(self.player))

    @extend_schema(summary="Send a friend request, or accept one", responses=RelationSerializer)
    def post(self, request: Request) -> Response:
        other = self.named()
        friends.add(self.player, other)
        return self.standing_of(other)


class Friend(_FriendsView):
    @extend_schema(summary="Remove a friend; decline or cancel a request", responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        friends.remove(self.player, circles.player_or_404(name))
        return Response(status=204)


class RequestsReceived(_FriendsView):
    @extend_schema(summary="Who wants to be my friend", responses=_NAMES)
    def get(self, request: Request) -> Response:
        return self.page_by_name(friends.asking(self.player))


class Acceptance(_FriendsView):
    @extend_schema(
        summary="Accept a friend request; never sends one",
        request=None,
        responses=RelationSerializer,
    )
    def post(self, request: Request, name: str) -> Response:
        other = circles.player_or_404(name)
        friends.accept(self.player, other)
        return self.standing_of(other)


class RequestsSent(_FriendsView):
    @extend_schema(summary="Whose answer I wait for", responses=_NAMES)
    def get(self, request: Request) -> Response:
        return self.page_by_name(friends.asked_by(self.player))


class Blocks(_FriendsView):
    @extend_schema(summary="Whom I have blocked", responses=_NAMES)
    def get(self, request: Request) -> Response:
        return self.page_by_name(friends.blocked_by(self.player))

    @extend_schema(summary="Block a player", responses=RelationSerializer)
    def post(self, request: Request) -> Response:
        other = self.named()
        friends.block(self.player, other)
        return self.standing_of(other)


class Unblock(_FriendsView):
    @extend_schema(summary="Unblock a player", responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        friends.unblock(self.player, circles.player_or_404(name))
        return Response(status=204)


class MyInvitation(_FriendsView):
    @extend_schema(summary="Replace my link", request=None, responses=InvitationSerializer)
    def post(self, request: Request) -> Response:
        invitations.renew(self.player)
        return Response({"invitation": invitations.link_of(self.player)})


class Invitation(_FriendsView):
    @extend_schema(summary="Accept an invitation", request=None, responses=RelationSerializer)
    def post(self, request: Request, key: str) -> Response:
        host = invitations.player_for(key)
        friends.accept_invitation(self.player, host)
        return self.standing_of(host)
