"""An order's codes as a table, which the order form can read back."""

from itertools import zip_longest

from django.conf import settings
from django.urls import reverse

from i18n.messages import phrase
from i18n.spreadsheets import csv_text
from printing.models import PrintOrder
from puzzles.engine.errors import ConflictError


def codes_as_csv(order: PrintOrder) -> bytes:
    if not order.codes:
        raise ConflictError(phrase("This order’s puzzles have not been chosen."), code="not_ready")
    scored = enumerate(zip_longest(order.codes, order.difficulties), 1)
    rows = [
        (number, code, difficulty, settings.SITE_URL + reverse("play:puzzle", args=[code]))
        for number, (code, difficulty) in scored
    ]
    return csv_text([("number", "code", "difficulty", "link"), *rows]).encode()
