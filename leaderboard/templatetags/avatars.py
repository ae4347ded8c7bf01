"""The small pictures on a board: a face made from a player's name, and a medal."""

from hashlib import sha256

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_HEADS = (
    "M12 0a12 12 0 1 0 .01 0z",
    "M6 1h12q5 0 5 5v12q0 5-5 5H6q-5 0-5-5V6q0-5 5-5z",
    "M12 0l11 6v12l-11 6-11-6V6z",
    "M1 0l7 4h8l7-4v14c0 13-22 13-22 0z",
)
_EYES = (
    "M8 9v2M16 9v2",
    "M6 11q2-4 4 0M14 11q2-4 4 0",
    "M8 9v2M14 10h4",
    "M8 8a2 2 0 1 0 .01 0M16 8a2 2 0 1 0 .01 0M10 10h4",
    "M7 8l3 2-3 2M17 8l-3 2 3 2",
)
_MOUTHS = (
    "M7 15q5 5 10 0",
    "M8 15h8q-4 7-8 0",
    "M9 17q5 2 7-2",
    "M8 16q2 3 4 0q2 3 4 0",
    "M12 15a1.5 2 0 1 0 .01 0",
)
_MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


@register.simple_tag
def avatar(name: object) -> SafeString:
    hue, head, eyes, mouth = sha256(str(name).encode()).digest()[:4]
    return format_html(
        '<svg class="avatar" viewBox="0 0 24 24" aria-hidden="true">'
        '<path fill="hsl({} 70% 72%)" d="{}"/><path class="face" d="{}{}"/></svg>',
        hue * 360 // 256,
        _HEADS[head % len(_HEADS)],
        _EYES[eyes % len(_EYES)],
        _MOUTHS[mouth % len(_MOUTHS)],
    )


@register.simple_tag
def medal(rank: int) -> SafeString:
    """The rank, which for the first three is on a medal."""
    metal = f" medal {_MEDALS[rank]}" if rank in _MEDALS else ""
    return format_html('<span class="rank{}">{}</span>', metal, rank)
