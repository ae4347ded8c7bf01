"""A kind's options as data, from which forms, the API and print orders are all built."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from i18n.messages import phrase
from puzzles.engine.errors import OptionError

Options: TypeAlias = Mapping[str, Any]

_FLAG_WORDS = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    """`ramps` lets a batch go from a first value to a last; `mixes` lets it take several."""

    name: str
    label: str
    help: str = ""
    default: Any = None
    ramps: bool = False
    mixes: bool = False

    @abstractmethod
    def read(self, value: object) -> object:
        """The value as the kind uses it, from JSON or from a form's text."""


@dataclass(frozen=True, kw_only=True)
class NumberOption(Option):
    least: int
    most: int

    def read(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}\s*", value):
            value = int(value.strip())
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not self.least <= value <= self.most:
            problem = phrase(
                "%(label)s must be a whole number from %(least)s to %(most)s.",
                label=self.label,
                least=str(self.least),
                most=str(self.most),
            )
            raise OptionError(self.name, problem)
        return value


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    help: str = ""


@dataclass(frozen=True, kw_only=True)
class ChoiceOption(Option):
    """One of `choices`, which are listed from easiest to hardest if the option ramps."""

    choices: tuple[Choice, ...]

    def read(self, value: object) -> str:
        values = [choice.value for choice in self.choices]
        word = value.strip().lower() if isinstance(value, str) else ""
        if word not in values:
            raise OptionError(
                self.name,
                phrase("%(label)s must be one of: %(values)s.", label=self.label, values=values),
            )
        return word


@dataclass(frozen=True, kw_only=True)
class FlagOption(Option):
    def read(self, value: object) -> bool:
        flag = _FLAG_WORDS.get(value.strip().lower()) if isinstance(value, str) else value
        if not isinstance(flag, bool):
            raise OptionError(
                self.name, phrase("%(label)s must be true or false.", label=self.label)
            )
        return flag


@dataclass(frozen=True, kw_only=True)
class TextOption(Option):
    max_length: int
    multiline: bool = False

    def read(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.max_length:
            problem = phrase(
                "%(label)s must be text of at most %(most)s characters.",
                label=self.label,
                most=self.max_length,
            )
            raise OptionError(self.name, problem)
        return value


@dataclass(frozen=True)
class Preset:
    """Options under a name that people know, such as "Small children"."""

    name: str
    label: str
    options: Options


def read_options(declared: Iterable[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every declared option, checked, with its default where none was given."""
    return {option.name: _read(option, given.get(option.name)) for option in declared}


def _read(option: Option, value: object) -> object:
    return option.default if value is None or value == "" else option.read(value)
