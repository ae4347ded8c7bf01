"""Making a crossword, and what its maker is told about it."""

from collections.abc import Mapping
from dataclasses import dataclass

from accounts.visitors import Visitor
from crosswords.engine.ipuz import to_ipuz
from crosswords.engine.kind import CrosswordKind
from crosswords.engine.puzzle import LeftOut
from crosswords.engine.reading.headings import ENTRY, HEADING
from crosswords.engine.reading.rows import TAB
from crosswords.engine.settings import MAX_SIZE
from crosswords.engine.words import WordList
from i18n.messages import phrase, worded
from puzzles import catalogue, reveals, sources
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import CodeError
from puzzles.engine.kind import Json
from puzzles.models import Reveal, Source

SIZE_STEP = 3


@dataclass(frozen=True)
class Report:
    """The words left out, by reason, and a size of grid that would hold more of them."""

    left_out: Mapping[str, list[str]]
    left_out_count: int
    warnings: list[str]
    larger_size: int | None


def make(given: Mapping[str, object], visitor: Visitor) -> Puzzle:
    request = {**given, "kind": CrosswordKind.name}
    puzzle = catalogue.new_puzzle(*catalogue.read_request(request, visitor))
    # Stored at once, so that no other process spends a second generating it again.
    return catalogue.from_stored(catalogue.store(puzzle, visitor))


def make_another(code: str, size: object, visitor: Visitor) -> Puzzle:
    """A new grid with the same words and options, in `size` if one is given."""
    puzzle = find(code)
    return make(puzzle.kind.options_of(puzzle.code) | ({"size": size} if size else {}), visitor)


def find(code: str) -> Puzzle:
    if catalogue.read_code(code)[0].name != CrosswordKind.name:
        raise CodeError(phrase("That is not the code of a crossword."))
    return catalogue.find(code)


def report(puzzle: Puzzle, visitor: Visitor | None) -> Report | None:
    """None for someone else's list, whose other words stay private."""
    if puzzle.kind.source_key(puzzle.code) and not sources.supplied(visitor, puzzle):
        return None
    crossword, by_reason = puzzle.content, dict[str, list[str]]()
    for word in crossword.left_out:
        by_reason.setdefault(word.detail, []).append(word.word)
    size = puzzle.kind.options_of(puzzle.code)["size"] or max(crossword.width, crossword.height)
    larger = _larger_size(size, crossword.left_out)
    return Report(by_reason, crossword.left_out_count, list(crossword.warnings), larger)


def supplied_fields(puzzle: Puzzle, visitor: Visitor | None) -> dict[str, object]:
    """The puzzle's list as a request would give it, for whoever supplied it."""
    if not sources.supplied(visitor, puzzle):
        return {}
    word_list = WordList.load(Source.objects.get(key=puzzle.kind.source_key(puzzle.code)).data)
    fields: dict[str, object] = {
        "words": word_list.as_text(),
        "separator": TAB.name,
        "first_row": ENTRY,
        "language": word_list.language,
        "drop_accents": word_list.drop_accents,
    }
    if any(word.clue for word in word_list.words):
        # Named columns are read as they stand, even if the clues are numbers or short.
        fields |= {"words": f"word\tclue\n{fields['words']}", "first_row": HEADING}
    return fields


def _larger_size(size: int, left_out: list[LeftOut]) -> int | None:
    cramped = [
        len(word) for word, reason, _ in left_out if reason in ("no_room", "longer_than_grid")
    ]
    return min(MAX_SIZE, max(size + SIZE_STEP, *cramped)) if cramped and size < MAX_SIZE else None


def export_ipuz(code: str, visitor: Visitor) -> Json:
    """The file holds the solution, so this is a reveal."""
    puzzle = find(code)
    reveals.reveal(visitor, puzzle, Reveal.Way.EXPORT)
    return dict(worded(to_ipuz(puzzle.content, puzzle.code)))
