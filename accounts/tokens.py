"""Personal API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts import pupils
from accounts.labels import clean_label
from accounts.models import ApiToken, Player
from accounts.models.credentials import MAX_TOKEN_NAME_LENGTH
from accounts.visitors import lock
from i18n.messages import phrase

MAX_TOKENS = 20
#: Lets a person, or a scanner for leaked secrets, see what the string is.
PREFIX = "mazesite_"
#: Noting every use would turn every read into a write.
_USE_GRAIN = timedelta(minutes=5)


@transaction.atomic
def create(player: Player, name: str) -> tuple[ApiToken, str]:
    """The token and its secret, which cannot be shown again."""
    # A token would outlive the card that a teacher voids.
    pupils.refuse(player)
    name = clean_label(name, MAX_TOKEN_NAME_LENGTH)
    lock(player)
    if player.api_tokens.count() >= MAX_TOKENS:
        raise ValidationError(
            phrase("You have %(most)s tokens. Revoke one first.", most=MAX_TOKENS)
        )
    secret = PREFIX + secrets.token_hex(24)
    return player.api_tokens.create(name=name, digest=_digest(secret), ending=secret[-4:]), secret


def revoke(player: Player, token_id: int) -> None:
    get_object_or_404(player.api_tokens, pk=token_id).delete()


def use(secret: str) -> ApiToken | None:
    """The token with this secret, unless its player is suspended."""
    tokens = ApiToken.objects.filter(digest=_digest(secret), player__is_active=True)
    token = tokens.select_related("player").first()
    now = timezone.now()
    if token and (token.last_used_at is None or now - token.last_used_at > _USE_GRAIN):
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def _digest(secret: str) -> str:
    # 192 random bits cannot be searched, so they need no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
