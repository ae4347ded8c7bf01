from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from i18n.messages import phrase
from mazes.engine.artwork import PAIRS
from mazes.engine.looks import NO_PICTURES, WALL_STYLES
from mazes.engine.mice import MICE
from mazes.engine.trials import DEFAULT_TRIALS, MOST_TRIALS
from mazes.formats import FORMATS
from puzzles.engine.seeds import MAX_SEED_LENGTH


class ExportSerializer(serializers.Serializer[Any]):
    format = serializers.ChoiceField(list(FORMATS), default="svg")
    solution = serializers.BooleanField(default=False, help_text="Marks the route; a reveal.")
    walls = serializers.ChoiceField(list(WALL_STYLES), default="line")
    pictures = serializers.ChoiceField([NO_PICTURES, *PAIRS], default=NO_PICTURES)
    light = serializers.BooleanField(default=False, help_text="Pale walls in a cheese maze.")
    solution_line = serializers.ChoiceField(["grey", "black"], default="grey")


class SeededSerializer(serializers.Serializer[Any]):
    seed = serializers.RegexField(
        r"^[a-z0-9]+$",
        max_length=MAX_SEED_LENGTH,
        required=False,
        help_text="The same seed gives the same trials. By default, a new one.",
        error_messages={"invalid": phrase("A seed holds only the letters a to z and digits.")},
    )


class MiceSerializer(SeededSerializer):
    trials = serializers.IntegerField(min_value=1, max_value=MOST_TRIALS, default=DEFAULT_TRIALS)


class MouseSerializer(SeededSerializer):
    trial = serializers.IntegerField(min_value=1, max_value=MOST_TRIALS, default=1)


class TrialsSerializer(serializers.Serializer[Any]):
    mouse = serializers.ChoiceField(list(MICE), source="mouse.name")
    steps = serializers.ListField(child=serializers.IntegerField(), help_text="For each trial.")
    arrived = serializers.IntegerField(help_text="How many trials reached the exit.")
    least = serializers.IntegerField()
    median = serializers.IntegerField()
    most = serializers.IntegerField()


class ExperimentSerializer(serializers.Serializer[Any]):
    seed = serializers.CharField()
    shortest_path = serializers.IntegerField()
    my_steps = serializers.IntegerField(allow_null=True, help_text="In my latest finish.")
    step_limit = serializers.IntegerField(help_text="Where a mouse gives up.")
    mice = TrialsSerializer(many=True)


_POINT = {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2}


@extend_schema_field({"type": "array", "items": {"oneOf": [_POINT, {"type": "integer"}]}})
class PathField(serializers.ListField):
    def to_representation(self, data: list[Any]) -> list[Any]:
        # It is plain JSON already, and converting 100,000 cells one by one is slow.
        return data


class OutingSerializer(serializers.Serializer[Any]):
    mouse = serializers.ChoiceField(list(MICE), source="mouse.name")
    seed = serializers.CharField()
    trial = serializers.IntegerField()
    steps = serializers.IntegerField()
    arrived = serializers.BooleanField()
    path = PathField(
        help_text="The entrance, then the cell after each step: [x, y], or its number in a graph."
    )


class AlgorithmSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="algorithm.name")
    letter = serializers.CharField(source="algorithm.letter")
    character = serializers.CharField(source="algorithm.character")
    dead_ends = serializers.FloatField(source="survey.dead_ends")
    shortest_path = serializers.FloatField(source="survey.shortest_path")
    forks = serializers.FloatField(source="survey.forks")
    difficulty = serializers.FloatField(source="survey.difficulty")


class ComparisonSerializer(serializers.Serializer[Any]):
    size = serializers.IntegerField(source="side")
    samples = serializers.IntegerField(help_text="Each figure is the mean of this many mazes.")
    algorithms = AlgorithmSerializer(many=True, source="rows")
