"""An order's codes as a table, which the order form can read back."""

import csv
import io
from itertools import zip_longest

from django.conf import settings
from django.urls import reverse

from printing.models import PrintOrder
from puzzles.engine.errors import ConflictError


def codes_as_csv(order: PrintOrder) -> bytes:
    if not order.codes:
        raise ConflictError("This order’s puzzles have not been chosen.", code="not_ready")
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["number", "code", "difficulty", "link"])
    for number, (code, difficulty) in enumerate(zip_longest(order.codes, order.difficulties), 1):
        link = settings.SITE_URL + reverse("play:puzzle", args=[code])
        table.writerow([number, code, difficulty, link])
    return text.getvalue().encode()
