"""How much new input, such as word lists, each visitor and each network may have stored."""

from datetime import timedelta
from decimal import Decimal

from django.db.models import QuerySet, Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from accounts.models import Player
from accounts.visitors import Visitor
from i18n.messages import phrase
from puzzles.engine.errors import LimitError
from puzzles.models import SourceCharge

MB = 1_000_000
#: A source that a code names is kept for ever, so it is the rate of storing that is limited.
PERIOD = timedelta(days=30)
PLAYER_BYTES = 100 * MB
GUEST_BYTES = 10 * MB
#: For all the guests at one address, since a guest can always become a new one.
NETWORK_BYTES = 50 * MB
#: The last of a network's quota takes only small sources, so one guest cannot shut a class out.
RESERVED_BYTES = 20 * MB
SMALL_BYTES = 100_000
#: What the shortest source counts as, for the rows that come with it.
LEAST_BYTES = 1000


class SourceQuotaError(LimitError):
    def __init__(self, sentences: str, limit: int) -> None:
        super().__init__(phrase(sentences, megabytes=Decimal(limit) / MB, days=PERIOD.days))


def allowance(supplier: Visitor | None) -> dict[str, int]:
    """The quota, for a page to state."""
    size = PLAYER_BYTES if isinstance(supplier, Player) else GUEST_BYTES
    return {"megabytes": size // MB, "days": PERIOD.days}


def check(supplier: Visitor, network: str, size: int) -> None:
    """Refuse a new source of that many bytes if there is no room for it."""
    size = max(size, LEAST_BYTES)
    own = _used(_payer(supplier)) + size
    if isinstance(supplier, Player):
        if own > PLAYER_BYTES:
            raise SourceQuotaError(
                gettext_noop(
                    "You can make puzzles from %(megabytes)s MB of new lists in %(days)s days, and "
                    "this list would go over that. Use a shorter list, or one that you have used "
                    "before."
                ),
                PLAYER_BYTES,
            )
    elif own > GUEST_BYTES:
        raise SourceQuotaError(
            gettext_noop(
                "A guest can make puzzles from %(megabytes)s MB of new lists in %(days)s days, "
                "and this list would go over that. Sign in, or use a shorter list."
            ),
            GUEST_BYTES,
        )
    elif network:
        limit = NETWORK_BYTES - (RESERVED_BYTES if size > SMALL_BYTES else 0)
        if _used(_network_payer(network)) + size > limit:
            raise SourceQuotaError(
                gettext_noop(
                    "The guests on your network share %(megabytes)s MB of new lists in %(days)s "
                    "days, and this list would go over that. Sign in, or use a shorter list."
                ),
                limit,
            )


def charge(supplier: Visitor, network: str, size: int) -> None:
    payers, size = [_payer(supplier)], max(size, LEAST_BYTES)
    if network and not isinstance(supplier, Player):
        payers.append(_network_payer(network))
    SourceCharge.objects.bulk_create(SourceCharge(payer=payer, size=size) for payer in payers)


def old_charges() -> QuerySet[SourceCharge]:
    return SourceCharge.objects.filter(made_at__lte=timezone.now() - PERIOD)


def _used(payer: str) -> int:
    charges = SourceCharge.objects.filter(payer=payer, made_at__gt=timezone.now() - PERIOD)
    return int(charges.aggregate(used=Sum("size", default=0))["used"])


def _payer(supplier: Visitor) -> str:
    return f"{'player' if isinstance(supplier, Player) else 'guest'}:{supplier.pk}"


def _network_payer(network: str) -> str:
    return f"network:{salted_hmac(__name__, network, algorithm='sha256').hexdigest()[:24]}"
