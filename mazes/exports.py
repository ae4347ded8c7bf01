"""A maze as a file to download."""

from collections.abc import Mapping

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from accounts.visitors import Visitor
from i18n.messages import phrase
from mazes.engine.looks import LOOKS, Looks
from mazes.formats import FORMATS
from puzzles import reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.options import Choice, ChoiceOption, FlagOption, read_options
from puzzles.models import Reveal

_FORMAT_CHOICES = tuple(Choice(name, each.label) for name, each in FORMATS.items())
OPTIONS = (
    ChoiceOption(name="format", label=phrase("Format"), default="svg", choices=_FORMAT_CHOICES),
    FlagOption(name="solution", label=phrase("Solution"), default=False),
)


def export(visitor: Visitor, puzzle: Puzzle, given: Mapping[str, object]) -> HttpResponse:
    """The file that the options ask for, which is a reveal if it has the solution."""
    options = read_options(OPTIONS, given)
    looks = Looks(**read_options(LOOKS, given))
    format_, solved = FORMATS[options["format"]], options["solution"]
    if solved:
        reveals.reveal(visitor, puzzle, Reveal.Way.EXPORT)
    disposition = content_disposition_header(True, format_.file_name(puzzle.code, solved=solved))
    return HttpResponse(
        slow_work.run(format_.write, puzzle.code, puzzle.content, solved, looks),
        content_type=format_.media_type,
        headers={"Content-Disposition": disposition},
    )
