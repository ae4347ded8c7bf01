"""Who is looking at a board, and whose results they want to see."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts import circles, privacy
from accounts.models import Player, PlayerGroup
from accounts.visitors import player_of
from i18n.messages import phrase
from puzzles.engine.errors import OptionError, SignInRequiredError

EVERYONE = "all"

RowsT = TypeVar("RowsT", bound=QuerySet[Any, Any])


@dataclass(frozen=True)
class Viewpoint:
    """Every board is read through one. "Everyone" has no pupils in it, whoever is looking."""

    viewer: Player | None = None
    #: If none is given, a pupil gets their class, and anyone else gets everyone.
    scope: str = ""
    #: A challenge's own filter for its rows, in place of the public one.
    shown: Q | None = None

    def __post_init__(self) -> None:
        if not self.scope:
            object.__setattr__(self, "scope", _home_scope(self.viewer))

    @property
    def is_public(self) -> bool:
        """Whether its rows are the same for every viewer, and are those that are kept counted."""
        return self.scope == EVERYONE and self.shown is None

    @property
    def holds_viewer(self) -> bool:
        return not (self.is_public and privacy.is_pupil(self.viewer))

    def narrow(self, rows: RowsT) -> RowsT:
        """Those of the rows whose `player` is in the scope."""
        if self.is_public:
            return rows.filter(privacy.seen_by(None, "player__"))
        rows = rows.filter(self.shown or Q())
        return rows if self.scope == EVERYONE else rows.filter(player__in=self.members())

    def members(self) -> QuerySet[Player]:
        """The players in a scope that is narrower than everyone."""
        if self.viewer is None:
            raise SignInRequiredError(
                phrase("Sign in to see how your friends and groups have done.")
            )
        try:
            return circles.members(self.viewer, self.scope)
        except ValidationError as error:
            raise OptionError("scope", error.messages[0]) from None

    def choices(self) -> list[tuple[str, str]]:
        """The value and label of each scope, if the viewer has a choice."""
        if self.viewer is None:
            return []
        everyone, own = (EVERYONE, phrase("Everyone")), circles.scopes(self.viewer)
        return [*own, everyone] if self.viewer.is_pupil else [everyone, *own]


def _home_scope(viewer: Player | None) -> str:
    if viewer is None or not viewer.is_pupil:
        return EVERYONE
    # A pupil has no friends, so without a class that scope holds them alone.
    return PlayerGroup(pk=viewer.pupil_of_id).scope if viewer.pupil_of_id else circles.FRIENDS


ANYONE = Viewpoint()


def viewpoint_of(request: HttpRequest) -> Viewpoint:
    return Viewpoint(player_of(request), request.GET.get("scope", ""))
