from rest_framework import serializers

from printing.models import PrintOrder


class PrintOrderSummarySerializer(serializers.ModelSerializer[PrintOrder]):
    title = serializers.CharField(source="design.title")
    format = serializers.CharField(help_text="`pdf` or `zip`: the route that serves the file.")
    progress = serializers.FloatField(min_value=0, max_value=1)
    warnings = serializers.ListField(child=serializers.CharField())
    expired = serializers.BooleanField(source="is_expired")

    class Meta:
        model = PrintOrder
        fields = [
            *("id", "status", "progress", "reason", "warnings", "kind", "count", "title"),
            *("format", "pages", "size", "created_at", "expires_at", "expired"),
        ]
        read_only_fields = fields


class PrintOrderSerializer(PrintOrderSummarySerializer):
    codes = serializers.ListField(
        child=serializers.CharField(), help_text="In print order. Empty until they are chosen."
    )
    difficulties = serializers.ListField(child=serializers.IntegerField())

    class Meta(PrintOrderSummarySerializer.Meta):
        fields = [*PrintOrderSummarySerializer.Meta.fields, "codes", "difficulties"]
