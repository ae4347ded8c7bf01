"""What a chat app shows for a challenge's link."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext

from accounts.visitors import Visitor
from leaderboard.challenges import results
from leaderboard.models import Challenge
from puzzles import catalogue
from puzzles.engine.shapes import Boxes, Circle, Drawing, Ink, Paths, Text
from puzzles.pictures import to_png
from puzzles.templatetags.puzzles import duration

PICTURE_SIDE = 800
_SHACKLE = [(4, 4), (4, 2.8), (4.15, 2.3), (4.5, 1.95), (5, 1.8), (5.5, 1.95), (5.85, 2.3)]
_PADLOCK = Drawing(
    10,
    8,
    [
        Paths([[*_SHACKLE, (6, 2.8), (6, 4)]], 0.45, rounded=True),
        Boxes([(3.2, 3.8, 3.6, 3)]),
        Circle(5, 5.2, 0.4, Ink.WHITE),
    ],
)


@dataclass(frozen=True)
class Preview:
    title: str
    description: str


def preview_of(challenge: Challenge, viewer: Visitor | None = None) -> Preview:
    """Never with a pupil's name, since a browser's share sheet passes on the viewer's own."""
    if challenge.is_cancelled:
        return Preview(str(challenge), gettext("This challenge was cancelled."))
    if challenge.is_over:
        return Preview(str(challenge), gettext("See who won, and play the puzzle yourself."))
    if run := results.rival(challenge, viewer):
        values = {"name": run.player, "time": duration(run.time_ms or 0)}
        if run.player and not run.player.is_pupil:
            dare = gettext("Can you beat %(name)s’s time of %(time)s?") % values
        else:
            dare = gettext("Can you beat this time of %(time)s?") % values
        if challenge.title:
            return Preview(challenge.title, dare)
        return Preview(dare, gettext("Race the same puzzle now."))
    if challenge.has_seal:
        return Preview(
            str(challenge), gettext("One attempt each, on a puzzle that nobody has seen.")
        )
    return Preview(str(challenge), gettext("Set the time to beat on this puzzle."))


def picture_of(challenge: Challenge) -> bytes:
    """The unsolved puzzle, unless seeing it before the clock starts would be a head start."""
    kind = challenge.site.kind
    hidden = challenge.puzzle.is_sealed or kind.first_attempt_only
    drawing = _PADLOCK if hidden else kind.draw(catalogue.from_stored(challenge.puzzle).content)
    caption = challenge.label
    if run := results.rival(challenge):
        caption = gettext("Time to beat: %(time)s") % {"time": duration(run.time_ms or 0)}
    return to_png(_captioned(drawing, caption), longest_side=PICTURE_SIDE)


def _captioned(drawing: Drawing, caption: str) -> Drawing:
    size = drawing.width / max(18, 0.68 * len(caption))  # A long caption must still fit.
    text = Text(drawing.width / 2, drawing.height + 1.7 * size, caption, size, bold=True)
    return replace(
        drawing,
        height=drawing.height + 1.8 * size,
        shapes=[*drawing.shapes, text],
        margin=drawing.margin + size,
    )
