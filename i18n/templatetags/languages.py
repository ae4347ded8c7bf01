from decimal import Decimal

from django import template

from i18n import dates, languages, views

register = template.Library()

register.filter(dates.local_date)
register.filter(dates.ago)


@register.simple_tag
def language_choices() -> list[tuple[str, str]]:
    return languages.choices()


@register.simple_tag
def script_catalogue_url() -> str:
    """Empty in English, which the scripts hold themselves."""
    language = languages.active()
    return "" if language == languages.ENGLISH else views.catalogue_url(language)


@register.filter
def number(value: float | Decimal, decimals: int | None = None) -> str:
    return languages.local_number(value, decimals)
