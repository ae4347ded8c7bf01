"""Links that leave the site, and the secrets in them."""

import secrets

from django.conf import settings


def new_link_key() -> str:
    """96 bits in hex, which has no last character that a chat app takes for punctuation."""
    return secrets.token_hex(12)


def full_url(path: str) -> str:
    return f"{settings.SITE_URL}{path}"
