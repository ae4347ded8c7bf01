"""The options of each puzzle in a generated batch, which may ramp up and take turns."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from i18n.messages import phrase
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import AnyKind, Json
from puzzles.engine.options import ChoiceOption, Option, Options


@dataclass(frozen=True)
class Recipe:
    kind: AnyKind
    count: int
    #: As they were given, since a kind may work out one option from another.
    first: Options
    last: Options
    mixes: Mapping[str, list[Any]]
    #: The height over the width of the room that puzzles are stretched to fill, or 0.
    proportion: float = 0
    #: How they are drawn there, since pictures take some of the room.
    looks: Options = field(default_factory=dict)

    def options_at(self, index: int, turn: int = 0) -> Options:
        """Checked options for a puzzle, counted from 0. Each `turn` moves on through the mixes."""
        mixed = dict(self._mixed(index + turn))
        ramped = {
            option.name: self._ramp(option, index)
            for option in self.kind.options
            if option.name in self.last
        }
        given = self.kind.in_turn({**self.first, **mixed, **ramped}, self.mixes)
        if self.proportion:
            given = self.kind.stretched(given, self.proportion, self.looks)
        return self.kind.read_options(given)

    def _mixed(self, turn: int) -> Iterator[tuple[str, object]]:
        """Every list moves on each turn. One slips a place whenever a pairing would repeat."""
        period = 1
        for name, values in sorted(self.mixes.items()):
            slips = turn // math.lcm(period, len(values)) % math.gcd(period, len(values))
            yield name, values[(turn + slips) % len(values)]
            period *= len(values)

    def _ramp(self, option: Option, index: int) -> object:
        """Each value from the first to the last gets an equal share of the puzzles."""
        first, last = self.first[option.name], self.last[option.name]
        if isinstance(option, ChoiceOption):
            values = [choice.value for choice in option.choices]
            return values[_between(values.index(first), values.index(last), index, self.count)]
        return _between(first, last, index, self.count)

    def as_fields(self) -> Json:
        """What `read_recipe` would make this recipe from."""
        ramps = (option for option in self.kind.options if option.name in self.last)
        return {**self.first, **self.mixes, **{last_name(o): self.last[o.name] for o in ramps}}

    def dump(self) -> Json:
        room = {"proportion": self.proportion, "looks": self.looks} if self.proportion else {}
        return {"first": self.first, "last": self.last, "mixes": self.mixes, **room}


def last_name(option: Option) -> str:
    return f"last_{option.name}"


def read_recipe(kind: AnyKind, count: int, given: Mapping[str, object]) -> Recipe:
    """A kind's options, where one that mixes may be a list and one that ramps has a `last_`."""
    values = {option.name: _values(option, given.get(option.name)) for option in kind.options}
    first = {name: each[0] for name, each in values.items() if each}
    mixes = {name: each for name, each in values.items() if len(each) > 1}
    checked = kind.read_options(kind.in_turn({**given, **dict.fromkeys(values), **first}, mixes))
    first |= {name: value for name, value in checked.items() if name not in values}
    last = {}
    for option in kind.options:
        if option.ramps and (value := given.get(last_name(option))) not in (None, ""):
            first.setdefault(option.name, checked[option.name])
            last[option.name] = _read_last(option, value, first[option.name], mixes)
    recipe = Recipe(kind, count, first, last, mixes)
    for index in range(count if last or mixes else 1):
        recipe.options_at(index)
    return recipe


def _values(option: Option, given: object) -> list[Any]:
    listed = given if option.mixes and isinstance(given, list) else [given]
    return list(dict.fromkeys(option.read(each) for each in listed if each not in (None, "")))


def _read_last(option: Option, value: object, first: object, mixes: Mapping[str, object]) -> object:
    name, label = last_name(option), option.label
    if option.name in mixes:
        raise OptionError(
            name, phrase("To ramp “%(option)s”, choose only one to start from.", option=label)
        )
    if first is None:
        raise OptionError(
            name, phrase("To ramp “%(option)s”, give a first value too.", option=label)
        )
    try:
        return option.read(value)
    except OptionError as error:
        raise OptionError(name, error.detail) from None


def _between(first: int, last: int, index: int, count: int) -> int:
    distance = abs(last - first)
    if count > distance:
        steps = index * (distance + 1) // count
    else:
        steps = (2 * index * distance + count - 1) // (2 * max(1, count - 1))
    return first + steps if last >= first else first - steps
