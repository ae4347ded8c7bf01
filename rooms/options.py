"""A room's own options, from which its form, its API and its checks are all built."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from i18n.messages import phrase
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import ChoiceOption, FlagOption, NumberOption, Option, Options

ROUNDS = NumberOption(name="rounds", label=phrase("Rounds"), default=3, least=1, most=10)
TIME_LIMIT = NumberOption(
    name="time_limit", label=phrase("Time limit in seconds"), default=300, least=5, most=3600
)
FOG = FlagOption(
    name="fog", label=phrase("Fog: racers see only what they have come near"), default=False
)
HOST_PLAYS = FlagOption(name="host_plays", label=phrase("I am racing too"), default=True)
FRIENDLY_NAMES = FlagOption(
    name="friendly_names", label=phrase("Give guests friendly names"), default=False
)
PODIUM_ONLY = FlagOption(
    name="podium_only",
    label=phrase("Pupils see only their own result and the podium"),
    default=False,
)
OWN_LEVELS = FlagOption(name="own_levels", label=phrase("A level for each pupil"), default=False)
ROOM_OPTIONS = (
    ROUNDS,
    TIME_LIMIT,
    FlagOption(name="harder", label=phrase("Rounds grow harder"), default=False),
    FOG,
    HOST_PLAYS,
    FRIENDLY_NAMES,
    PODIUM_ONLY,
    OWN_LEVELS,
)
#: What the host can change while the room is open, and the field that holds each.
SETTINGS = {
    "is_locked": FlagOption(name="locked", label=phrase("Lock the room")),
    "friendly_names": FRIENDLY_NAMES,
    "host_plays": HOST_PLAYS,
    "shows_puzzle": FlagOption(name="shows_puzzle", label=phrase("Show the puzzle")),
}

_GROWTH_PERCENT = 15


def read_settings(given: Mapping[str, object]) -> dict[str, bool]:
    """Only those that were given."""
    return {
        field: option.read(given[option.name])
        for field, option in SETTINGS.items()
        if given.get(option.name) is not None
    }


def growable(options: Options, sample: Puzzle) -> Options:
    """With a first value for what the kind would otherwise have worked out each time."""
    kind = sample.kind
    if harder(kind, options, 1) == options:
        options = {**options, **kind.options_as_made(sample.code, sample.content)}
    if harder(kind, options, 1) == options:
        problem = phrase("These puzzles cannot grow harder. Start from smaller or easier ones.")
        raise OptionError("harder", problem)
    return options


def harder(kind: AnyKind, first: Options, steps: int) -> Options:
    """Sizes grow with each step, and levels with every second one, as far as the kind allows."""
    ramps = [each for each in kind.options if each.ramps and first.get(each.name) is not None]
    for step in range(steps, 0, -1):
        grown = {option.name: _grown(option, first[option.name], step) for option in ramps}
        with suppress(OptionError):
            return kind.sealed_options(kind.read_options({**first, **grown}))
    return first


def _grown(option: Option, value: Any, step: int) -> object:
    if isinstance(option, NumberOption):
        return min(option.most, value + max(step, value * _GROWTH_PERCENT * step // 100))
    if isinstance(option, ChoiceOption):
        values = [choice.value for choice in option.choices]
        return values[min(len(values) - 1, values.index(value) + (step + 1) // 2)]
    return value
