"""The options of a crossword, and the settings that they stand for."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from crosswords.engine import settings as limits
from crosswords.engine.settings import AUTO_STYLE, DENSE, SPARSE, Settings
from crosswords.engine.themes import THEMES
from i18n.messages import phrase
from puzzles.engine.errors import OptionError
from puzzles.engine.options import (
    Choice,
    ChoiceOption,
    NumberOption,
    Options,
    Preset,
    read_options,
)

SOURCE_KEY = re.compile(r"[a-z0-9]{12}")

OPTIONS = (
    ChoiceOption(
        name="theme",
        label=phrase("Theme"),
        help=phrase("The words and clues of every theme are in English."),
        default="animals",
        choices=tuple(Choice(theme.name, theme.label) for theme in THEMES.values()),
        mixes=True,
    ),
    NumberOption(
        name="size",
        label=phrase("Grid size"),
        help=phrase("Empty: the smallest that fits."),
        least=limits.MIN_SIZE,
        most=limits.MAX_SIZE,
    ),
    NumberOption(
        name="count",
        label=phrase("Number of words"),
        help=phrase("Empty: all that fit, or 12 of a theme in the automatic style."),
        least=limits.MIN_COUNT,
        most=limits.MAX_COUNT,
        ramps=True,
    ),
    NumberOption(
        name="min_length",
        label=phrase("Shortest word"),
        default=limits.MIN_LENGTH,
        least=1,
        most=limits.MAX_LENGTH,
    ),
    NumberOption(
        name="max_length",
        label=phrase("Longest word"),
        default=limits.MAX_LENGTH,
        least=limits.MIN_LENGTH,
        most=100,
    ),
    ChoiceOption(
        name="style",
        label=phrase("Style"),
        default=DENSE,
        choices=(
            Choice(AUTO_STYLE, phrase("Automatic"), phrase("small for a theme")),
            Choice(DENSE, phrase("Dense"), phrase("most words and crossings")),
            Choice(SPARSE, phrase("Sparse"), phrase("one crossing for each new word")),
        ),
    ),
)

PRESETS = (
    Preset("quick", phrase("Quick: 10 words"), {"count": 10}),
    Preset("worksheet", phrase("Worksheet: 20 words"), {"count": 20}),
    Preset("large", phrase("Large: 40 words"), {"count": 40}),
)


def read_crossword_options(given: Mapping[str, object]) -> dict[str, Any]:
    """The declared options, and `source`: the key of a stored list, which overrides the theme."""
    options = read_options(OPTIONS, given)
    options["min_length"] = max(options["min_length"], limits.MIN_LENGTH)
    options["max_length"] = min(options["max_length"], limits.MAX_LENGTH)
    if options["min_length"] > options["max_length"]:
        raise OptionError(
            "min_length", phrase("The shortest word cannot be longer than the longest.")
        )
    if options["size"] and options["min_length"] > options["size"]:
        raise OptionError(
            "size", phrase("The grid must be at least as large as the shortest word.")
        )
    if (source := given.get("source")) not in (None, ""):
        if not isinstance(source, str) or not SOURCE_KEY.fullmatch(source):
            raise OptionError(
                "source", phrase("The source is the 12 characters in a crossword's code.")
            )
        options["source"] = source
        if options["style"] == AUTO_STYLE:
            options["style"] = DENSE
    return options


def settings_from(options: Options) -> Settings:
    names = ("style", "size", "count", "min_length", "max_length")
    origin = options.get("source") or options["theme"]
    variety, hand = options.get("variety", 0), options.get("hand", 0)
    return Settings(origin, variety=variety, hand=hand, **{name: options[name] for name in names})


def options_from(settings: Settings) -> dict[str, Any]:
    given = asdict(settings)
    given["theme" if settings.origin in THEMES else "source"] = given.pop("origin")
    return read_crossword_options(given)
