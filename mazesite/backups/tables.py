"""A table's rows as lines of JSON.

Django's `dumpdata` would round times to the millisecond, which can reorder a board, and
`loaddata` saves one row at a time.
"""

import base64
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import islice
from typing import IO, Any, TypeAlias

from django.core.management.color import no_style
from django.db import connection
from django.db.models import Field, Model
from django.utils.duration import duration_iso_string

from i18n.fields import MessageField, MessageListField

Table: TypeAlias = type[Model]

_BATCH = 1000


def dump(table: Table, file: IO[bytes]) -> int:
    """Write the column names, then each row. Returns the number of rows."""
    fields = [field for field in table._meta.local_concrete_fields if not field.generated]
    names = [field.attname for field in fields]
    file.write(_line(names))
    count = 0
    for row in table._base_manager.order_by().values_list(*names).iterator(_BATCH):
        file.write(_line(list(map(_as_stored, fields, row))))
        count += 1
    return count


def load(table: Table, file: IO[bytes]) -> None:
    by_name = {field.attname: field for field in table._meta.local_concrete_fields}
    fields = [by_name[name] for name in json.loads(file.readline())]
    rows = (_prepare(fields, json.loads(line)) for line in file)
    with connection.cursor() as cursor:
        for batch in _batches(rows):
            cursor.executemany(_insert_statement(table, fields), batch)


def empty(tables: Sequence[Table]) -> None:
    _execute(connection.ops.sql_flush(no_style(), [table._meta.db_table for table in tables]))


def continue_numbering(tables: Sequence[Table]) -> None:
    """Make new rows take ids after those that were loaded."""
    _execute(connection.ops.sequence_reset_sql(no_style(), tables))


def _as_stored(field: "Field[Any, Any]", value: object) -> object:
    """JSON would otherwise keep only a message's English."""
    is_message = isinstance(field, MessageField | MessageListField)
    return field.get_prep_value(value) if is_message else value


def _line(values: Sequence[object]) -> bytes:
    return json.dumps(values, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """Text from which the field's `to_python` gets the same value back."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)


def _prepare(fields: "Sequence[Field[Any, Any]]", values: Sequence[object]) -> list[Any]:
    return [
        None if value is None else field.get_db_prep_save(field.to_python(value), connection)
        for field, value in zip(fields, values, strict=True)
    ]


def _insert_statement(table: Table, fields: "Sequence[Field[Any, Any]]") -> str:
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {quote(table._meta.db_table)} ({columns}) VALUES ({places})"


def _batches(rows: Iterator[list[Any]]) -> Iterator[list[list[Any]]]:
    while batch := list(islice(rows, _BATCH)):
        yield batch


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
