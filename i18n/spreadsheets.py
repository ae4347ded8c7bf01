"""CSV that opens correctly in the reader's spreadsheet."""

import csv
import io
from collections.abc import Iterable
from decimal import Decimal

from i18n.languages import decimal_sign

#: Without it, Excel reads UTF-8 in the computer's old code page.
BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Where the decimal sign is a comma, spreadsheets expect a semicolon between cells."""
    sign = decimal_sign()
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if sign == "," else ",")
    writer.writerows([_cell(value, sign) for value in row] for row in rows)
    return out.getvalue()


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    return (BYTE_ORDER_MARK + csv_text(rows)).encode()


def _cell(value: object, sign: str) -> str:
    if isinstance(value, int | float | Decimal):
        return str(value).replace(".", sign)
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
