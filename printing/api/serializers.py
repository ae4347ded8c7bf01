from typing import Any

from rest_framework import serializers

from printing.engine.remarks import Reason
from printing.models import PrintOrder
from printing.unplaced import MOST_NAMED


class ListedCodeSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField(source="number")
    code = serializers.CharField()


class LineProblemSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    text = serializers.CharField(allow_blank=True)
    detail = serializers.CharField()


class LeftOutLineSerializer(LineProblemSerializer):
    reason = serializers.CharField(help_text=f"One of: {', '.join(Reason)}.")


class CodeListSerializer(serializers.Serializer[Any]):
    codes = ListedCodeSerializer(source="lines", many=True)
    left_out = LeftOutLineSerializer(many=True)
    problems = LineProblemSerializer(many=True, help_text="With any, an order is refused.")
    warnings = serializers.ListField(child=serializers.CharField())


class UnplacedWordsSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField(help_text="The sheet’s place in `codes`, from 1.")
    words = serializers.ListField(child=serializers.CharField(), max_length=MOST_NAMED)
    count = serializers.IntegerField(help_text="How many were left out in all.")


class PrintOrderSummarySerializer(serializers.ModelSerializer[PrintOrder]):
    title = serializers.CharField(source="design.title")
    format = serializers.CharField(help_text="`pdf` or `zip`: the route that serves the file.")
    language = serializers.CharField(source="design.language", help_text="Of the printed words.")
    progress = serializers.FloatField(min_value=0, max_value=1)
    warnings = serializers.ListField(child=serializers.CharField())
    expired = serializers.BooleanField(source="is_expired")

    class Meta:
        model = PrintOrder
        fields = [
            *("id", "status", "progress", "reason", "warnings", "kind", "count", "title"),
            *("format", "pages", "size", "created_at", "expires_at", "expired", "language"),
        ]
        read_only_fields = fields


class PrintOrderSerializer(PrintOrderSummarySerializer):
    codes = serializers.ListField(
        child=serializers.CharField(), help_text="In print order. Empty until they are chosen."
    )
    difficulties = serializers.ListField(child=serializers.IntegerField())
    lines = serializers.ListField(
        child=serializers.IntegerField(), help_text="The line of the list that gave each code."
    )
    left_out = LeftOutLineSerializer(source="remarks", many=True)
    unplaced = UnplacedWordsSerializer(many=True, help_text="The words that each sheet left out.")

    class Meta(PrintOrderSummarySerializer.Meta):
        fields = [
            *PrintOrderSummarySerializer.Meta.fields,
            *("codes", "difficulties", "lines", "left_out", "unplaced"),
        ]
