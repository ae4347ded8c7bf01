from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import circles, groups, invitations
from accounts.api.base import PlayerView
from accounts.api.serializers import GroupSerializer, MemberSerializer, PupilsConsentSerializer
from accounts.models.players import shown_name


class _GroupView(PlayerView):
    serializer_class = GroupSerializer

    def show(self, group_id: int, status: int = 200) -> Response:
        group = get_object_or_404(groups.groups_of(self.player), pk=group_id)
        return Response(self.get_serializer(group).data, status=status)


class Groups(_GroupView):
    @extend_schema(summary="My groups", responses=GroupSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page_by_name(groups.groups_of(self.player), "name")

    @extend_schema(summary="Start a group", responses={201: GroupSerializer})
    def post(self, request: Request) -> Response:
        return self.show(groups.create(self.player, self.body()["name"]).pk, status=201)


class Group(_GroupView):
    @extend_schema(summary="One of my groups")
    def get(self, request: Request, group_id: int) -> Response:
        return self.show(group_id)

    @extend_schema(summary="Rename a group that I own")
    def put(self, request: Request, group_id: int) -> Response:
        groups.rename(self.player, group_id, self.body()["name"])
        return self.show(group_id)

    @extend_schema(summary="Delete a group that I own", parameters=[PupilsConsentSerializer])
    def delete(self, request: Request, group_id: int) -> Response:
        consent = PupilsConsentSerializer(data=request.query_params)
        consent.is_valid(raise_exception=True)
        groups.disband(self.player, group_id, **consent.validated_data)
        return Response(status=204)


class GroupLink(_GroupView):
    @extend_schema(summary="Replace the link of a group that I own", request=None)
    def post(self, request: Request, group_id: int) -> Response:
        invitations.renew(groups.owned(self.player, group_id))
        return self.show(group_id)


class Invitation(_GroupView):
    @extend_schema(summary="Join a group by the key in its link", request=None)
    def post(self, request: Request, key: str) -> Response:
        group = invitations.group_for(key)
        groups.join(self.player, group)
        return self.show(group.pk)


class Members(PlayerView):
    serializer_class = MemberSerializer

    @extend_schema(summary="A group's members", responses=MemberSerializer(many=True))
    def get(self, request: Request, group_id: int) -> Response:
        members = groups.members_of(circles.group_of(self.player, group_id))
        return self.page_by_name(members.annotate(shown=shown_name()), "shown")


class Member(PlayerView):
    @extend_schema(summary="Leave a group, or remove a member from mine", responses={204: None})
    def delete(self, request: Request, group_id: int, name: str) -> Response:
        groups.remove_member(self.player, group_id, circles.player_or_404(name, self.player))
        return Response(status=204)
