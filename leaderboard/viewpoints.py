"""Who is looking at a board, and whose results they want to see."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import circles
from accounts.models import Player
from accounts.visitors import player_of
from i18n.messages import phrase
from puzzles.engine.errors import OptionError, SignInRequiredError

EVERYONE = "all"

RowsT = TypeVar("RowsT", bound=QuerySet[Any, Any])


@dataclass(frozen=True)
class Viewpoint:
    viewer: Player | None = None
    scope: str = EVERYONE

    def narrow(self, rows: RowsT) -> RowsT:
        """Those of the rows whose `player` is in the scope."""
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
        return [(EVERYONE, phrase("Everyone")), *circles.scopes(self.viewer)] if self.viewer else []


ANYONE = Viewpoint()


def viewpoint_of(request: HttpRequest) -> Viewpoint:
    return Viewpoint(player_of(request), request.GET.get("scope") or EVERYONE)
