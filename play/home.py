"""What stands beside a featured puzzle: the ways to meet other players, and to come back."""

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts import circles
from accounts.models import Player
from accounts.visitors import Visitor, owned_by
from leaderboard import featured
from leaderboard.challenges import daily
from leaderboard.featured import Featured
from leaderboard.models import Challenge, Run
from play import explore, path
from puzzles.engine.kind import Json
from puzzles.registry import KindSite

MOST_SHOWN = 4


def levels(site: KindSite, visitor: Visitor | None) -> list[tuple[Featured, bool]]:
    """Today's featured puzzles of a kind, each with whether the visitor has solved it."""
    today = featured.today_of(site)
    won = Run.objects.filter(owned_by(visitor), won=True, puzzle__code__in=[e.code for e in today])
    solved = set(won.values_list("puzzle__code", flat=True)) if visitor else set()
    return [(each, each.code in solved) for each in today]


def surroundings(site: KindSite, visitor: Visitor | None) -> Json:
    """What `play/meeting.html` and `play/waiting.html` need."""
    player = visitor if isinstance(visitor, Player) else None
    daily_site = site if site in daily.sites() else daily.sites()[0]
    return {
        "daily_site": daily_site,
        "streak": daily.streak_of(player, daily_site.kind),
        "path": path.Progress(path.stars_of(visitor)),
        "challenges": waiting_for(player) if player else [],
        "friends": explore.friends_tiles(player, MOST_SHOWN) if player else [],
    }


def waiting_for(player: Player) -> list[Challenge]:
    """Invitations that the player has yet to take up, those that close soonest first."""
    mine = Run.objects.filter(player=player, puzzle=OuterRef("puzzle"))
    played = Q(sealed=True) | Q(entries__challenge=OuterRef("pk"), finished_at__isnull=False)
    waiting = (
        player.challenges_received.filter(closes_at__gt=timezone.now(), is_cancelled=False)
        .exclude(creator__in=circles.blocked_ids(player))
        .exclude(Exists(mine.filter(played)))
    )
    return list(waiting.select_related("creator").order_by("closes_at")[:MOST_SHOWN])
