"""A name for a board as one reader sees it now, so that a refresh can skip an unchanged one."""

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from i18n import languages
from leaderboard.boards import LOCK_ORDER
from leaderboard.models import Best, BoardSize
from leaderboard.viewpoints import EVERYONE, Viewpoint, viewpoint_of
from puzzles.catalogue import SealedError

# Every open page asks this, and the ORM would take longer to write it than it takes to run.
_SEAL_AND_CHANGES = """
    SELECT sealed_until > %s, changes
    FROM puzzles_storedpuzzle LEFT JOIN leaderboard_boardsize ON puzzle_id = id
    WHERE code = %s
"""


def latest(request: HttpRequest, code: str) -> str | None:
    """The edition for a canonical code. On the board of everyone, it takes one query."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute(_SEAL_AND_CHANGES, [now, code])
        is_sealed, changes = cursor.fetchone() or (False, 0)
    if is_sealed:
        raise SealedError
    return edition(request, changes or 0, code)


def edition(
    request: HttpRequest, changes: int, code: str = "", viewpoint: Viewpoint | None = None
) -> str | None:
    """None if neither the request nor a viewpoint says cheaply whose rows it is for.

    A pupil who names no scope gets their class, so the edition that goes with their rows must be
    given the viewpoint. It then never matches the one that is worked out without.
    """
    # Credentials stand in for the reader, who would take two queries to look up.
    token = request.headers.get("Authorization")
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    parts: list[object] = [changes, token, session, languages.of_browser(request)]
    if viewpoint is None and (request.GET.get("scope") or EVERYONE) != EVERYONE:
        if token:
            return None
        viewpoint = viewpoint_of(request)
    if viewpoint and not viewpoint.is_public:
        members = sorted(viewpoint.members().values_list("pk", "is_pupil", "real_name"))
        # A board's `changes` does not follow pupils, or strangers could tell when they play.
        pupils = [pk for pk, is_pupil, _ in members if is_pupil]
        bests = Best.with_pupils.filter(puzzle__code=code, player__in=pupils)
        parts += [members, sorted(bests.values_list("run", "time_ms"))]
    return salted_hmac(__name__, repr(parts), algorithm="sha256").hexdigest()[:20]


@transaction.atomic
def renew_boards_of(player: Player) -> None:
    boards = BoardSize.objects.filter(puzzle__in=player.bests.values("puzzle"))
    list(boards.select_for_update(of=["self"]).order_by(LOCK_ORDER).values_list("pk"))
    boards.update(changes=F("changes") + 1)
