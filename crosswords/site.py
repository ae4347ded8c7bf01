"""How crosswords join the site."""

from collections.abc import Mapping, Sequence

from django.urls import reverse

from accounts.visitors import Visitor
from crosswords import lists
from crosswords.api.fields import LIST_FIELDS, ORIGIN_FIELDS
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.settings import AUTO_STYLE
from crosswords.supply import has_words, read_supply
from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import OptionError
from puzzles.registry import KindSite
from puzzles.sources import store_source

#: Named here, so that a new theme does not change which puzzles past days featured.
_FEATURED_THEMES = ("animals", "food", "space", "geography", "body", "music", "sport")


class CrosswordSite(KindSite):
    app = "crosswords"
    kind = CrosswordKind()
    new_label = phrase("New crossword")
    daily_label = phrase("Daily crossword")
    this_label = phrase("This crossword")
    play_this_label = phrase("Play this crossword")
    how_to_play = phrase("Solve the clues, and fill the grid with words.")
    options_template = "crosswords/options.html"
    tools_template = "crosswords/tools.html"
    suggested_options = {"style": AUTO_STYLE}
    input_fields = LIST_FIELDS | ORIGIN_FIELDS
    typed_fields = ("words",)
    book_language_note = phrase("The crosswords are in English.")
    book_chapter = {"crossword_count": 14, "theme": _FEATURED_THEMES, "style": AUTO_STYLE}

    def menu_links(self) -> Sequence[tuple[str, str]]:
        return [(phrase("Make a crossword"), reverse("crosswords:maker"))]

    def featured_options(self, level: str, day_number: int) -> Mapping[str, object]:
        ahead, count = {"easy": (0, 8), "medium": (2, 14), "hard": (4, 22)}[level]
        theme = _FEATURED_THEMES[(day_number + ahead) % len(_FEATURED_THEMES)]
        return {"theme": theme, "count": count, "style": AUTO_STYLE}

    def prepare_options(
        self, given: Mapping[str, object], visitor: Visitor | None
    ) -> Mapping[str, object]:
        """Store the request's list, if it has one, and name it as the `source`."""
        if has_words(given):
            supply = read_supply(given)
        elif list_id := given.get("list"):
            supply = read_supply(lists.find(visitor, list_id).as_fields())
        elif given.get("words") == "" and not (given.get("theme") or given.get("source")):
            raise OptionError(
                "words", phrase("The list is empty. Give at least two words, or a theme.")
            )
        else:
            return given
        options = {**given, "theme": None}
        self.kind.read_options(options)  # A refused request stores nothing.
        return {**options, "source": store_source(supply.reading.word_list().dump(), visitor)}

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s crossword", "%(count)s crosswords", count)

    def book_options(self, given: Mapping[str, object]) -> Mapping[str, object]:
        """One theme has the words for only a few crosswords, so a book takes them all in turn."""
        if {"words", "file", *ORIGIN_FIELDS}.isdisjoint(given):
            return {**self.suggested_options, "theme": list(_FEATURED_THEMES)}
        return self.suggested_options

    def paper_rules(self, codes: Sequence[str]) -> Sequence[str]:
        return [
            phrase(
                "Solve a clue, find its number in the grid, and write the answer across or down "
                "from there, one letter in each cell. Words that cross share a letter."
            )
        ]
