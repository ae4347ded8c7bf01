"""Crosswords as a kind of puzzle."""

from collections.abc import Iterator, Mapping
from typing import Any

from crosswords.engine import drawing
from crosswords.engine.dealing import deals
from crosswords.engine.generator import AUTO_COUNT, generate
from crosswords.engine.options import (
    OPTIONS,
    PRESETS,
    SOURCE_KEY,
    options_from,
    read_crossword_options,
    settings_from,
)
from crosswords.engine.puzzle import Crossword
from crosswords.engine.rules import Progress, read_move
from crosswords.engine.settings import AUTO_STYLE, MAX_VARIETY, Settings, parse_code, write_code
from crosswords.engine.themes import THEMES
from crosswords.engine.view import player_view
from crosswords.engine.words import Word, WordList
from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import CodeError, NotFoundError
from puzzles.engine.kind import Deal, Fact, Json, Kind, Outcome
from puzzles.engine.options import Options, Preset
from puzzles.engine.shapes import Drawing, Sheet
from puzzles.engine.stream import Stream

#: 300 words a minute, with no time at all for reading the clues.
LEAST_MS_PER_CELL = 40
#: The most words in an easy, a medium and a hard crossword.
_LEVEL_WORDS = (10, 17, 30)
_EXAMPLE_SIZE = 7
# Translators: The answers of a tiny crossword. Any everyday words of up to six letters will do.
_EXAMPLE_WORDS = phrase("paper, page, read, pen, idea, rest, note, line, word")


def _words(count: int) -> str:
    return counted_phrase("%(count)s word", "%(count)s words", count)


class CrosswordKind(Kind[Crossword, Progress]):
    name = "crossword"
    label = phrase("Crossword")
    plural = phrase("Crosswords")
    code_word = "crossword"
    options = OPTIONS
    presets = PRESETS
    daily = {"style": AUTO_STYLE}
    leagues = tuple(
        Preset(f"{count}-words", _words(count), {"style": AUTO_STYLE, "count": count})
        for count in (6, 10, 16)
    )
    first_attempt_only = True
    has_words = True

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        return read_crossword_options(given)

    def make_code(self, options: Options, seed: str) -> str:
        return write_code(settings_from(options), seed)

    def read_code(self, text: str) -> str:
        settings, seed = parse_code(text)
        if settings.origin not in THEMES and not SOURCE_KEY.fullmatch(settings.origin):
            raise CodeError(
                phrase(
                    "The word list “%(origin)s” is not known. It is 12 letters and digits, or one "
                    "of: %(themes)s.",
                    origin=settings.origin[:30],
                    themes=list(THEMES),
                )
            )
        if settings.size and settings.size < settings.min_length:
            raise CodeError(phrase("The grid size is less than the shortest word."))
        return write_code(settings, seed)

    def options_of(self, code: str) -> dict[str, Any]:
        return options_from(parse_code(code)[0])

    def options_as_made(self, code: str, puzzle: Crossword) -> dict[str, Any]:
        return {**self.options_of(code), "count": len(puzzle.entries)}

    def loosened(self, options: Options, misses: int) -> Options:
        """A short list has only a few best grids, and a class needs thirty different ones."""
        return {**options, "variety": min(misses, MAX_VARIETY)}

    def words_of(self, puzzle: Crossword) -> list[str]:
        return [entry.word.answer for entry in puzzle.entries]

    def takes_some_words(self, options: Options) -> bool:
        """Someone who gives their own words and only a size wants as many of them as will fit."""
        is_part = options["size"] or options["style"] == AUTO_STYLE
        return bool(options["count"] or (is_part and not options.get("source")))

    def deals(
        self, options: Options, source: Json | None, used: Mapping[str, int], stream: Stream
    ) -> Iterator[Deal]:
        word_list = WordList.load(source) if source else THEMES[options["theme"]].word_list
        return deals(word_list.words, options, used, stream)

    def varied(self, options: Options, turn: int) -> Options:
        return {**options, "theme": list(THEMES)[turn % len(THEMES)]}

    def size_of(self, code: str) -> tuple[str, ...]:
        settings = parse_code(code)[0]
        is_usual = settings.style == AUTO_STYLE and settings.origin in THEMES
        count = settings.count or (AUTO_COUNT if is_usual else None)
        return (_words(count),) if count else ()

    def league_of(self, code: str, puzzle: Crossword) -> str | None:
        """Any theme counts, but nobody's own words."""
        settings = parse_code(code)[0]
        if settings.origin not in THEMES:
            return None
        options = self.options_of(code)
        themed = ((each.name, {**each.options, "theme": settings.origin}) for each in self.leagues)
        return next((name for name, given in themed if self.read_options(given) == options), None)

    def source_key(self, code: str) -> str | None:
        origin = parse_code(code)[0].origin
        return None if origin in THEMES else origin

    def generate(self, code: str, source: Json | None = None) -> Crossword:
        settings = parse_code(code)[0]
        if settings.origin in THEMES:
            return generate(THEMES[settings.origin].word_list, settings, Stream(code))
        if source is None:
            raise NotFoundError(phrase("This crossword's word list is not stored on this site."))
        return generate(WordList.load(source), settings, Stream(code))

    def dump(self, puzzle: Crossword) -> Json:
        return puzzle.dump()

    def load(self, data: Json) -> Crossword:
        return Crossword.load(data)

    def answer(self, puzzle: Crossword) -> str:
        return "/".join(puzzle.rows())

    def start(self, puzzle: Crossword) -> Progress:
        return Progress.begin(puzzle)

    def apply(self, puzzle: Crossword, state: Progress, move: str) -> int:
        state.write(puzzle, *read_move(puzzle, move))
        return 0

    def outcome(self, puzzle: Crossword, state: Progress) -> Outcome:
        return Outcome.PLAYING if state.unmet else Outcome.WON

    def view(self, puzzle: Crossword, state: Progress) -> Json:
        return player_view(puzzle, state)

    def progress(self, puzzle: Crossword, state: Progress) -> float:
        """Cells filled, right or not, so that a rival's progress bar is no answer checker."""
        return len(state.written) / (len(puzzle.letters) + bool(state.unmet))

    def true_progress(self, puzzle: Crossword, state: Progress) -> float:
        return (len(state.written) - len(state.wrong_cells(puzzle))) / len(puzzle.letters)

    def least_ms(self, puzzle: Crossword, inputs: int) -> int:
        # A phone's keyboard can enter a whole word at once, so the longest word is free.
        longest = max(entry.word.length for entry in puzzle.entries)
        return LEAST_MS_PER_CELL * (len(puzzle.letters) - longest)

    def solution(self, puzzle: Crossword, state: Progress) -> list[str]:
        return puzzle.rows()

    def winning_moves(self, puzzle: Crossword) -> list[str]:
        return [f"{x},{y}={letter}" for (x, y), letter in puzzle.letters.items()]

    def hint(self, puzzle: Crossword, state: Progress) -> Json:
        return {"wrong": [list(cell) for cell in state.wrong_cells(puzzle)]}

    def public_fields(self, code: str, puzzle: Crossword) -> Json:
        stats = {"stats": {"words": len(puzzle.entries), "crossings": puzzle.crossings}}
        # A theme is nobody's secret, so anyone may know which of its words were left out.
        return stats if self.source_key(code) else stats | self.supplier_fields(puzzle)

    def supplier_warnings(self, puzzle: Crossword) -> list[str]:
        if not puzzle.left_out_count:
            return list(puzzle.warnings)
        some = ", ".join(word for word, *_ in puzzle.left_out[:5])
        trial = phrase(
            "A trial grid left out %(number)s of the words, such as %(some)s.",
            number=puzzle.left_out_count,
            some=some,
        )
        return [*puzzle.warnings, trial]

    def left_out(self, puzzle: Crossword, source: Json | None = None) -> list[str]:
        """Of a theme, only words that were asked for: nobody expects all fifty."""
        if source is None:
            return [each.word for each in puzzle.left_out]
        placed = {entry.word.spelling for entry in puzzle.entries}
        return [Word(spelling).shown for spelling, _ in source["words"] if spelling not in placed]

    def supplier_fields(self, puzzle: Crossword) -> Json:
        return {
            "unplaced": [word._asdict() for word in puzzle.left_out],
            "unplaced_count": puzzle.left_out_count,
            "warnings": list(puzzle.warnings),
        }

    def facts(self, puzzle: Crossword) -> list[Fact]:
        return [
            Fact(phrase("Size"), f"{puzzle.width}×{puzzle.height}"),
            Fact(phrase("Words"), str(len(puzzle.entries))),
            Fact(phrase("Crossings"), str(puzzle.crossings)),
        ]

    def difficulty(self, puzzle: Crossword) -> int:
        """The letters that no crossing word gives away."""
        return len(puzzle.letters) - puzzle.crossings

    def level(self, code: str, puzzle: Crossword) -> int:
        return 1 + sum(len(puzzle.entries) > most for most in _LEVEL_WORDS)

    def example(self, language: str, like: str = "") -> Crossword:
        words = [Word.of(word, language=language) for word in str(_EXAMPLE_WORDS).split(", ")]
        return generate(
            WordList(words, language), Settings("", AUTO_STYLE, _EXAMPLE_SIZE), Stream("example")
        )

    def draw(self, puzzle: Crossword, *, solved: bool = False) -> Drawing:
        return drawing.draw(puzzle, solved=solved)

    def sheet(self, puzzle: Crossword, *, solved: bool = False) -> Sheet:
        text = () if solved else drawing.clue_blocks(puzzle)
        return Sheet(self.draw(puzzle, solved=solved), text, puzzle.language or "en")
