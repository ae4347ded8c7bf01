from django import template

from i18n.languages import decimal_sign
from puzzles import registry

register = template.Library()


@register.simple_tag
def kind_sites() -> list[registry.KindSite]:
    return registry.sites()


@register.filter
def minus(value: float, other: float) -> float:
    return value - other


@register.filter
def duration(milliseconds: int) -> str:
    """A time as on a stopwatch: 0:07.25, or 1:02:07.25."""
    seconds, hundredths = divmod(milliseconds // 10, 100)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    lead = f"{hours}:{minutes:02}" if hours else minutes
    return f"{lead}:{seconds:02}{decimal_sign()}{hundredths:02}"
