from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from printing.covers.making import dimensions
from printing.engine.remarks import Reason
from printing.models import PrintOrder
from printing.rendering.checklist import LABELS, read_checklist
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


class CheckSerializer(serializers.Serializer[Any]):
    rule = serializers.CharField(help_text=f"One of: {', '.join(LABELS)}.")
    label = serializers.CharField()  # type: ignore[assignment]
    passed = serializers.BooleanField()
    value = serializers.FloatField(allow_null=True, help_text="A count, or a length in points.")
    measured = serializers.CharField(allow_blank=True)
    required = serializers.CharField(allow_blank=True)  # type: ignore[assignment]


class CoverSerializer(serializers.Serializer[Any]):
    """Lengths are in inches."""

    width = serializers.FloatField(help_text="Back, spine and front, with the bleed.")
    height = serializers.FloatField()
    spine = serializers.FloatField()
    bleed = serializers.FloatField()
    safe_margin = serializers.FloatField(help_text="From words to a cut or a fold.")
    barcode_width = serializers.FloatField()
    barcode_height = serializers.FloatField()
    spine_text = serializers.BooleanField(help_text="Whether the spine is wide enough for words.")
    picture_dpi = serializers.IntegerField(allow_null=True)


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
    checklist = serializers.SerializerMethodField(help_text="For a `printer`, once it is done.")
    cover = serializers.SerializerMethodField(help_text="For a `printer`, once it has `pages`.")

    class Meta(PrintOrderSummarySerializer.Meta):
        fields = [
            *PrintOrderSummarySerializer.Meta.fields,
            *("codes", "difficulties", "lines", "left_out", "unplaced", "checklist", "cover"),
        ]

    @extend_schema_field(CheckSerializer(many=True))
    def get_checklist(self, order: PrintOrder) -> Any:
        return CheckSerializer(read_checklist(order.checklist), many=True).data

    @extend_schema_field(CoverSerializer(allow_null=True))
    def get_cover(self, order: PrintOrder) -> Any:
        if not (order.pages and (design := order.design).printer):
            return None
        return CoverSerializer(dimensions(order.player, order.options, design, order.pages)).data
