"""What `play/stage.html` needs to put a game on any page."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.templatetags.static import static

from accounts.visitors import Visitor
from i18n.messages import phrase
from leaderboard.runs.opening import attempt_under_way
from puzzles.catalogue import Puzzle
from puzzles.descriptions import describe
from puzzles.engine.kind import Fact, Json
from puzzles.registry import KindSite


@dataclass(frozen=True)
class Extra:
    """A browser module whose `attach` joins each game as it begins, such as a ghost."""

    module: str
    data: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Stage:
    site: KindSite
    #: The API path to which the page posts to open its run.
    open_path: str = "runs/"
    code: str | None = None
    facts: Sequence[Fact] = ()
    #: Shown at once. Without it, the puzzle appears only after Start.
    view: Json | None = None
    #: What the player reads before Start.
    gate: str = ""
    #: The run is already under way, so the page takes it up without waiting for Start.
    resumes: bool = False
    sealed: bool = False
    #: The address under which this game can be found again, if the page has another.
    address: str | None = None
    extras: Sequence[Extra] = ()
    #: The run to resume, if it must be named because it was begun by a guest who has lapsed.
    run_id: str | None = None

    @property
    def config(self) -> Json:
        return {
            "module": static(f"{self.site.app}/game/index.js"),
            "openPath": self.open_path,
            "code": self.code,
            "view": self.view,
            "resumes": self.resumes,
            "runId": self.run_id,
            "address": self.address,
            "extras": [{"module": static(each.module), "data": each.data} for each in self.extras],
        }


def stage_for(puzzle: Puzzle, visitor: Visitor | None) -> Stage:
    """The stage for a puzzle that is not sealed."""
    kind = puzzle.kind
    gated = kind.first_attempt_only
    return Stage(
        site=puzzle.site,
        code=puzzle.code,
        facts=kind.facts(puzzle.content),
        view=None if gated else describe(puzzle, visitor),
        gate=kind.never_ranks(puzzle.code)
        or phrase(
            "The clock starts when the puzzle appears, and only your first attempt can rank."
        ),
        resumes=bool(gated and puzzle.stored and attempt_under_way(visitor, puzzle.stored)),
    )
