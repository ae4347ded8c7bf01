from typing import Any

from rest_framework import serializers

from crosswords.models import SavedList


class WordSerializer(serializers.Serializer[Any]):
    word = serializers.CharField(source="shown")
    clue = serializers.CharField(allow_blank=True)
    enumeration = serializers.CharField(help_text="The length of each word, as in 3,5.")


class RemarkSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    text = serializers.CharField(allow_blank=True)
    reason = serializers.CharField()


class ReadingSerializer(serializers.Serializer[Any]):
    separator = serializers.CharField(source="separator.name")
    doubts = serializers.ListField(
        child=serializers.CharField(), help_text="Where the list could mean something else."
    )
    headings = serializers.ListField(child=serializers.CharField())
    words = WordSerializer(many=True)
    skipped = RemarkSerializer(many=True)
    merged = RemarkSerializer(many=True)
    trimmed = RemarkSerializer(
        many=True, required=False, help_text="Lines used without some part, if there are any."
    )
    notes = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Columns and formatting that were left out, if any were.",
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        answer = super().to_representation(instance)
        return {
            name: value for name, value in answer.items() if value or self.fields[name].required
        }


class ListSummarySerializer(serializers.ModelSerializer[SavedList]):
    class Meta:
        model = SavedList
        fields = read_only_fields = ["id", "name", "word_count", "updated_at"]


class WordListSerializer(serializers.ModelSerializer[SavedList]):
    class Meta:
        model = SavedList
        fields = read_only_fields = [
            *ListSummarySerializer.Meta.fields,
            *("words", "separator", "first_row", "language", "drop_accents"),
        ]


class JustSavedSerializer(WordListSerializer):
    warnings = serializers.SerializerMethodField(help_text="What was guessed or left out.")

    class Meta(WordListSerializer.Meta):
        fields = [*WordListSerializer.Meta.fields, "warnings"]

    def get_warnings(self, saved: SavedList) -> list[str]:
        return list(map(str, self.context["warnings"]))
