"""Dates and recent moments, as the reader writes them."""

from datetime import date, datetime

from django.template import defaultfilters
from django.utils import timezone

from i18n.messages import counted_phrase, phrase, phrase_in_context

_FORMATS = {
    # Translators: The letters are those of Django's `date` filter, here and in each date format.
    "day": phrase_in_context("date format", "j M Y"),
    "day and month": phrase_in_context("date format", "j M"),
    "weekday": phrase_in_context("date format", "D j M Y"),
    "day of week": phrase_in_context("date format", "D"),
    "long": phrase_in_context("date format", "j F Y"),
    # Translators: It follows "since". E gives the month in the genitive.
    "since month": phrase_in_context("date format", "F Y"),
    "moment": phrase_in_context("date format", "j M Y, H:i"),
    "clock": phrase_in_context("date format", "H:i"),
}


def local_date(value: date, style: str = "day") -> str:
    return defaultfilters.date(value, str(_FORMATS[style]))


def ago(moment: datetime) -> str:
    minutes = int((timezone.now() - moment).total_seconds()) // 60
    if minutes < 1:
        return phrase("just now")
    if minutes < 60:
        return counted_phrase("%(count)s minute ago", "%(count)s minutes ago", minutes)
    if minutes < 24 * 60:
        return counted_phrase("%(count)s hour ago", "%(count)s hours ago", minutes // 60)
    return counted_phrase("%(count)s day ago", "%(count)s days ago", minutes // (24 * 60))
