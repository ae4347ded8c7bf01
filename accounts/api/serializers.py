from typing import Any

from rest_framework import serializers

from accounts import invitations
from accounts.friends import Relation
from accounts.models import ApiToken, Notice, Player, PlayerGroup
from accounts.models.credentials import MAX_TOKEN_NAME_LENGTH
from accounts.models.groups import MAX_GROUP_NAME_LENGTH


class MeSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(allow_null=True, help_text="My name, or null for a guest.")
    email = serializers.CharField(allow_null=True)
    unread = serializers.IntegerField(help_text="Unread notices in my inbox.")
    invitation = serializers.CharField(allow_null=True, help_text="My invitation link.")
    language = serializers.CharField(help_text="The language of my answers, such as `en`.")


class InvitationSerializer(serializers.Serializer[Any]):
    invitation = serializers.CharField(help_text="The new link.")


class PlayerNameSerializer(serializers.Serializer[Player]):
    name = serializers.CharField(source="username")


class MemberSerializer(serializers.Serializer[Player]):
    name = serializers.CharField(source="shown_name", help_text="A pupil's is their real name.")
    login = serializers.CharField(
        required=False, help_text="Only for a pupil. It stands for their name in addresses."
    )

    def to_representation(self, instance: Player) -> dict[str, Any]:
        login = {"login": instance.username} if instance.is_pupil else {}
        return {**super().to_representation(instance), **login}


class RelationSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    relation = serializers.ChoiceField([relation.value for relation in Relation])


class GroupSerializer(serializers.Serializer[PlayerGroup]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=MAX_GROUP_NAME_LENGTH)
    owner = serializers.CharField(read_only=True)
    size = serializers.IntegerField(read_only=True)
    scope = serializers.CharField(read_only=True, help_text="The `scope` for its view of a board.")
    invitation = serializers.SerializerMethodField(help_text="Its link, for its owner alone.")

    def get_invitation(self, group: PlayerGroup) -> str | None:
        return invitations.link_of(group) if group.owner == self.context["request"].user else None


class PupilsConsentSerializer(serializers.Serializer[Any]):
    delete_pupils = serializers.BooleanField(
        default=False, help_text="Must be true if pupils' accounts would be deleted too."
    )


class NoticeSerializer(serializers.ModelSerializer[Notice]):
    message = serializers.CharField(source="__str__", read_only=True, help_text="The whole line.")
    sender = serializers.SerializerMethodField(help_text="Empty if it is from no player.")
    text = serializers.SerializerMethodField(help_text="The words after the sender's name.")
    values = serializers.DictField(read_only=True, help_text="What goes with the `key`.")

    class Meta:
        model = Notice
        fields = read_only_fields = (
            "id", "message", "sender", "text", "key", "values", "url", "is_read", "created_at",
        )  # fmt: skip

    def get_sender(self, notice: Notice) -> str:
        return notice.sender.shown_name if notice.sender else ""

    def get_text(self, notice: Notice) -> str:
        return str(notice).removeprefix(f"{self.get_sender(notice)} ")


class ReadSerializer(serializers.Serializer[Any]):
    up_to = serializers.IntegerField(
        required=False, min_value=0, help_text="The newest notice to mark; by default, all."
    )


class TokenSerializer(serializers.Serializer[ApiToken]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=MAX_TOKEN_NAME_LENGTH)
    ending = serializers.CharField(read_only=True, help_text="The secret's last characters.")
    created_at = serializers.DateTimeField(read_only=True)
    last_used_at = serializers.DateTimeField(read_only=True, allow_null=True)


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="The secret, shown this once.")
