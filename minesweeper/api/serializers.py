from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from i18n.messages import phrase
from minesweeper.engine.grid import Topology

#: A board that is only measured needs no code, so it may be larger than one that is played.
MAX_MEASURED_SIDE = 100


@extend_schema_field(
    {
        "type": "array",
        "minItems": 1,
        "maxItems": MAX_MEASURED_SIDE,
        "items": {"type": "string", "pattern": f"^[*.]{{1,{MAX_MEASURED_SIDE}}}$"},
        "example": [".*..", "....", "....", "...."],
    }
)
class RowsField(serializers.Field[list[str], object, list[str], Any]):
    def to_internal_value(self, data: object) -> list[str]:
        if not isinstance(data, list) or not all(isinstance(row, str) for row in data):
            raise serializers.ValidationError(
                phrase("Give a list of strings, such as %(example)s.", example='[".*", ".."]')
            )
        return [row.strip() for row in data]


class BoardSerializer(serializers.Serializer[Any]):
    board = RowsField(help_text="Rows of equal length: `*` is a mine and `.` is safe.")
    topology = serializers.ChoiceField(
        [topology.value for topology in Topology], default=Topology.STANDARD.value
    )


class BbbvSerializer(serializers.Serializer[Any]):
    bbbv = serializers.IntegerField(help_text="The least number of left clicks that clears it.")
    openings = serializers.IntegerField(help_text="Connected regions of zeros.")
    isolated = serializers.IntegerField(help_text="Numbered cells that touch no opening.")
