"""A class's pupils, their cards and its teachers."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import groups, pupils
from accounts.api.base import PlayerView
from accounts.api.serializers import PlayerNameSerializer
from accounts.cards import Card
from accounts.models import Player, PlayerGroup
from classes import card_sheets, roster
from classes.engine.class_lists import Reading, read_list
from i18n.messages import phrase, worded
from play.players import export
from printing.api.negotiation import AnyAccept
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.uploads.reading import ENCODING_SCHEMA, read_upload


@extend_schema_field(OpenApiTypes.STR)
class _TextOrFile(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str | UploadedFile):
            raise OptionError("names", phrase("Send the class list as text or as a file."))
        return data


@extend_schema_field(ENCODING_SCHEMA)
class _Encoding(serializers.CharField):
    pass


class ClassListSerializer(serializers.Serializer[Any]):
    names = _TextOrFile(help_text="The list as text or, in a multipart request, as a file.")
    encoding = _Encoding(required=False)
    columns = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=999),
        required=False,
        max_length=10,
        help_text="The columns that hold the name, from 1. By default they are worked out.",
    )


class AddPupilsSerializer(ClassListSerializer):
    language = serializers.CharField(required=False, help_text="The class's, such as `bg`.")


class PupilSerializer(serializers.Serializer[Player]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(source="real_name")
    login = serializers.CharField(source="username", read_only=True)
    is_removed = serializers.BooleanField(read_only=True)
    last_login = serializers.DateTimeField(read_only=True, allow_null=True)


class CardSerializer(serializers.Serializer[Card]):
    id = serializers.IntegerField(source="pupil.pk")
    name = serializers.CharField(source="pupil.real_name")
    login = serializers.CharField(source="pupil.username")
    password = serializers.CharField(help_text="Shown this once.")
    key = serializers.CharField(help_text="Prints the card. As secret as the password.")
    link = serializers.CharField(help_text="The address in the card's QR code.")


class NewPupilSerializer(CardSerializer):
    warnings = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="About the list as a whole."
    )


class ListedNameSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    name = serializers.CharField()
    pupil = serializers.IntegerField(
        source="pupil.pk", allow_null=True, help_text="Their id, if the class already has them."
    )


class ListRemarkSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    text = serializers.CharField()
    reason = serializers.CharField()


class ListReadingSerializer(serializers.Serializer[Any]):
    names = ListedNameSerializer(many=True)
    left_out = ListRemarkSerializer(many=True)
    problems = ListRemarkSerializer(many=True, help_text="With any, the list cannot be added.")
    warnings = serializers.ListField(child=serializers.CharField())


class CardSheetSerializer(serializers.Serializer[Any]):
    keys = serializers.ListField(
        child=serializers.CharField(), min_length=1, max_length=pupils.MAX_IN_A_CLASS
    )
    paper = serializers.ChoiceField(card_sheets.PAPERS, default="a4")


class ClassLanguageSerializer(serializers.Serializer[PlayerGroup]):
    language = serializers.CharField(help_text="Such as `bg`. Empty until there are pupils.")


@method_decorator(never_cache, "dispatch")
class _TeacherView(PlayerView):
    @property
    def group(self) -> PlayerGroup:
        return groups.taught(self.player, self.kwargs["group_id"])

    @property
    def pupil(self) -> Player:
        return roster.find(self.group, self.kwargs["pupil_id"])


class _ListView(_TeacherView):
    parser_classes = [*PlayerView.parser_classes, MultiPartParser]

    def read(self, body: dict[str, Any]) -> Reading:
        text, warnings = body["names"], []
        if isinstance(text, UploadedFile):
            upload = read_upload(text, body.get("encoding"), field="names")
            text, warnings = upload.as_saved, upload.warnings
        reading = slow_work.run(read_list, text, body.get("columns", ()))
        reading.notes += warnings
        return reading


class Pupils(_ListView):
    def get_serializer_class(self) -> type[serializers.Serializer[Any]]:
        return AddPupilsSerializer if self.request.method == "POST" else PupilSerializer

    @property
    def pagination_class(self) -> Any:  # type: ignore[override]
        """New cards come all at once, since they cannot be asked for again."""
        return None if self.request.method == "POST" else PlayerView.pagination_class

    @extend_schema(summary="A class's pupils", responses=PupilSerializer(many=True))
    def get(self, request: Request, group_id: int) -> Response:
        return self.page_by_name(roster.all_of(self.group), "real_name")

    @extend_schema(
        summary="Add the pupils in a class list that the class does not have yet",
        responses={201: NewPupilSerializer(many=True)},
    )
    def post(self, request: Request, group_id: int) -> Response:
        group, body = self.group, self.body()
        reading = self.read(body)
        made = roster.add(group, reading, body.get("language", ""))
        left_out = (
            phrase("Line %(line)s was left out: %(text)s", line=each.line, text=each.text)
            for each in reading.left_out
        )
        # The answer is a bare list, so what must be said of the whole goes with its first pupil.
        rows = [CardSerializer(card).data for card in made]
        if rows and (warnings := [*reading.notes, *left_out]):
            rows[0]["warnings"] = worded(warnings)
        return Response(rows, status=201)


class Preview(_ListView):
    serializer_class = ClassListSerializer

    @extend_schema(summary="How a class list would be read", responses=ListReadingSerializer)
    def post(self, request: Request, group_id: int) -> Response:
        group, reading = self.group, self.read(self.body())
        shown = {
            "names": roster.match(group, reading.entries),
            "left_out": reading.left_out,
            "problems": reading.problems,
            "warnings": reading.notes,
        }
        return Response(ListReadingSerializer(shown).data)


class Pupil(_TeacherView):
    serializer_class = PupilSerializer

    @extend_schema(summary="One pupil")
    def get(self, request: Request, group_id: int, pupil_id: int) -> Response:
        return Response(PupilSerializer(self.pupil).data)

    @extend_schema(summary="Rename a pupil")
    def put(self, request: Request, group_id: int, pupil_id: int) -> Response:
        roster.rename(self.pupil, self.body()["real_name"])
        return self.get(request, group_id, pupil_id)

    @extend_schema(summary="Delete a pupil's account and results, for good")
    def delete(self, request: Request, group_id: int, pupil_id: int) -> Response:
        roster.erase(self.player, group_id, pupil_id)
        return Response(status=204)


class Reset(_TeacherView):
    serializer_class = CardSerializer

    @extend_schema(summary="Give a pupil a new card, which voids the old one", request=None)
    def post(self, request: Request, group_id: int, pupil_id: int) -> Response:
        return Response(CardSerializer(roster.reset(self.group, [self.pupil])[0]).data)


class ResetAll(_TeacherView):
    pagination_class = None

    @extend_schema(
        summary="Give every pupil a new card",
        operation_id="groups_pupils_reset_all",
        request=None,
        responses=CardSerializer(many=True),
    )
    def post(self, request: Request, group_id: int) -> Response:
        return Response([CardSerializer(card).data for card in roster.reset_all(self.group)])


class Place(_TeacherView):
    serializer_class = CardSerializer

    @extend_schema(summary="Put a removed pupil back, with a new card", request=None)
    def post(self, request: Request, group_id: int, pupil_id: int) -> Response:
        return Response(CardSerializer(roster.put_back(self.group, self.pupil)).data)

    @extend_schema(summary="Remove a pupil from the class, and keep their results")
    def delete(self, request: Request, group_id: int, pupil_id: int) -> Response:
        groups.remove_member(self.player, group_id, self.pupil)
        return Response(status=204)


class Export(_TeacherView):
    @extend_schema(summary="All that is stored about a pupil", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, group_id: int, pupil_id: int) -> FileResponse:
        return export.download(self.pupil)


class CardSheet(_TeacherView):
    serializer_class = CardSheetSerializer
    content_negotiation_class = AnyAccept

    @extend_schema(
        summary="Cards as a PDF to cut out",
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def post(self, request: Request, group_id: int) -> FileResponse:
        return card_sheets.download_cards(self.group, **self.body())


class Language(_TeacherView):
    serializer_class = ClassLanguageSerializer

    @extend_schema(summary="A class's language")
    def get(self, request: Request, group_id: int) -> Response:
        return Response(ClassLanguageSerializer(self.group).data)

    @extend_schema(summary="Set a class's language")
    def put(self, request: Request, group_id: int) -> Response:
        roster.set_language(self.group, self.body()["language"])
        return self.get(request, group_id)


class Teachers(_TeacherView):
    serializer_class = PlayerNameSerializer

    @extend_schema(summary="A class's teachers", responses=PlayerNameSerializer(many=True))
    def get(self, request: Request, group_id: int) -> Response:
        return self.page_by_name(groups.teachers_of(self.group))

    @extend_schema(summary="Make a member of my class a teacher", responses={204: None})
    def post(self, request: Request, group_id: int) -> Response:
        groups.set_teacher(self.player, self.group.pk, self.body()["username"], is_teacher=True)
        return Response(status=204)


class Teacher(_TeacherView):
    @extend_schema(summary="Make a teacher of my class an ordinary member", responses={204: None})
    def delete(self, request: Request, group_id: int, name: str) -> Response:
        groups.set_teacher(self.player, group_id, name, is_teacher=False)
        return Response(status=204)


class Owner(_TeacherView):
    serializer_class = PlayerNameSerializer

    @extend_schema(summary="Hand my class over to one of its teachers", responses={204: None})
    def put(self, request: Request, group_id: int) -> Response:
        groups.hand_over(self.player, self.group.pk, self.body()["username"])
        return Response(status=204)
