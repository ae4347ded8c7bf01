"""The built-in word lists, with model-written clues. Codes name them, so their words are frozen."""

from dataclasses import dataclass
from functools import cached_property

from crosswords.engine.themes import animals, body, food, geography, music, space, sport
from crosswords.engine.words import Word, WordList
from i18n.messages import phrase, phrase_in_context


@dataclass(frozen=True)
class Theme:
    name: str
    label: str
    text: str

    @cached_property
    def word_list(self) -> WordList:
        lines = self.text.strip().splitlines()
        return WordList([Word.of(*line.split(": ", 1)) for line in lines], language="en")


THEMES = {
    theme.name: theme
    for theme in (
        Theme("animals", phrase("Animals"), animals.WORDS),
        Theme("food", phrase("Food and cooking"), food.WORDS),
        Theme("space", phrase_in_context("outer space", "Space"), space.WORDS),
        Theme("geography", phrase("Land and weather"), geography.WORDS),
        Theme("body", phrase("The human body"), body.WORDS),
        Theme("music", phrase("Music"), music.WORDS),
        Theme("sport", phrase("Sport and games"), sport.WORDS),
    )
}
