"""Simple queries by equal values, for the few that every move, finish and board makes.

The ORM takes several times longer to build such a query than the database takes to answer it.
These build each statement once. They send no signals and use no managers, so use the ORM
wherever speed has not been measured to matter.

A condition names a field, and gives a value, a related row, or None for `IS NULL`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)
_Table: TypeAlias = type[Model]
#: The names of some values, and whether each is None.
_Shape: TypeAlias = tuple[tuple[str, bool], ...]


def select(model: type[M], /, **equal: object) -> list[M]:
    """As `list(model.objects.filter(**equal))`, in no order."""
    names = _attribute_names(model)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in values(model, names, **equal)]


def one(model: type[M], /, **equal: object) -> M | None:
    """The row that a unique key names, if there is one."""
    return next(iter(select(model, **equal)), None)


def one_without(model: type[M], deferred: str, /, **equal: object) -> M | None:
    """As `one`, after `defer(deferred)`."""
    names = tuple(name for name in _attribute_names(model) if name != deferred)
    rows = values(model, names, **equal)
    return model.from_db(DEFAULT_DB_ALIAS, names, rows[0]) if rows else None


def one_with(model: type[M], relation: str, /, **equal: object) -> M | None:
    """As `one`, after `select_related(relation)`, for a foreign key that is never null."""
    link = _field(model, relation)
    other: Any = link.related_model
    own_names, other_names = _attribute_names(model), _attribute_names(other)
    where, parameters = _where(model, equal)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(
            f"SELECT own.*, {_columns(other, other_names, 'other.')} "
            f'FROM (SELECT {_columns(model, own_names)} FROM "{model._meta.db_table}"{where}) own '
            f'JOIN "{other._meta.db_table}" other '
            f'ON other."{other._meta.pk.column}" = own."{link.column}"',
            parameters,
        )
        rows = cursor.fetchall()
    if not rows:
        return None
    own, related = rows[0][: len(own_names)], rows[0][len(own_names) :]
    found = model.from_db(DEFAULT_DB_ALIAS, own_names, _converted(model, own_names, own))
    related = _converted(other, other_names, related)
    setattr(found, relation, other.from_db(DEFAULT_DB_ALIAS, other_names, related))
    return found


def values(model: _Table, names: tuple[str, ...], /, **equal: object) -> list[Sequence[Any]]:
    """As `values_list(*names)`."""
    return _read(model, names, equal, "")


def lock(model: _Table, names: tuple[str, ...], /, **equal: object) -> list[Sequence[Any]]:
    """As `values`, after `select_for_update(no_key=True)`."""
    connection = connections[DEFAULT_DB_ALIAS]
    assert connection.in_atomic_block, "a lock lasts only as long as its transaction"
    can_lock = connection.features.has_select_for_update
    return _read(model, names, equal, " FOR NO KEY UPDATE" if can_lock else "")


def count(model: _Table, /, **equal: object) -> int:
    where, parameters = _where(model, equal)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f'SELECT COUNT(*) FROM "{model._meta.db_table}"{where}', parameters)
        return int(cursor.fetchone()[0])


def update(model: _Table, changes: Mapping[str, object], /, **equal: object) -> int:
    """As `filter(**equal).update(**changes)`, with plain values. Gives how many rows matched."""
    return _update(model, changes, equal, "")


def update_in_haste(model: _Table, changes: Mapping[str, object], /, **equal: object) -> int:
    """As `update`, for a write that a client can repeat. PostgreSQL does not wait for its disk."""
    connection = connections[DEFAULT_DB_ALIAS]
    is_alone = connection.vendor == "postgresql" and not connection.in_atomic_block
    # Set within the statement, because behind a pooler a setting would pass to other work.
    haste = " RETURNING set_config('synchronous_commit', 'off', true)" if is_alone else ""
    return _update(model, changes, equal, haste)


def _update(
    model: _Table, changes: Mapping[str, object], equal: Mapping[str, object], suffix: str
) -> int:
    where, parameters = _where(model, equal)
    settings = _terms(model, _shape(changes), "= NULL", ", ")
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        sql = f'UPDATE "{model._meta.db_table}" SET {settings}{where}{suffix}'
        cursor.execute(sql, [*_for_database(model, changes), *parameters])
        return int(cursor.rowcount)


def insert(row: M) -> M:
    """As `save(force_insert=True)`."""
    _insert(row, "")
    return row


def insert_if_new(row: Model) -> bool:
    """As `insert`, unless a unique key is taken. Says whether the row went in."""
    return _insert(row, " ON CONFLICT DO NOTHING")


def insert_if_fewer(row: Model, most: int, /, **equal: object) -> bool:
    """As `insert`, unless its table has `most` such rows already. Says whether the row went in."""
    where, parameters = _where(type(row), equal)
    count = f'SELECT COUNT(*) FROM "{row._meta.db_table}"{where}'
    return _insert(row, f" WHERE ({count}) < %s", [*parameters, most])


def _insert(row: Model, proviso: str, parameters: Sequence[Any] = ()) -> bool:
    model, key = type(row), row._meta.pk
    given = {name: getattr(row, name) for name in _attribute_names(model)}
    if row.pk is None:
        del given[key.attname]
    slots = ", ".join(["NULL" if value is None else "%s" for value in given.values()])
    into = f'"{model._meta.db_table}" ({_columns(model, tuple(given))})'
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        source = f"SELECT {slots}" if parameters else f"VALUES ({slots})"
        sql = f'INSERT INTO {into} {source}{proviso} RETURNING "{key.column}"'
        cursor.execute(sql, [*_for_database(model, given), *parameters])
        if not (keys := cursor.fetchall()):
            return False
    [[row.pk]] = keys
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return True


def _read(
    model: _Table, names: tuple[str, ...], equal: Mapping[str, object], suffix: str
) -> list[Sequence[Any]]:
    where, parameters = _where(model, equal)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        sql = f'SELECT {_columns(model, names)} FROM "{model._meta.db_table}"{where}{suffix}'
        cursor.execute(sql, parameters)
        return [_converted(model, names, row) for row in cursor.fetchall()]


def _converted(model: _Table, names: tuple[str, ...], stored: Sequence[Any]) -> Sequence[Any]:
    connection, row = connections[DEFAULT_DB_ALIAS], list(stored)
    for at, column, convert in _converters(model, names):
        row[at] = convert(row[at], column, connection)
    return row


def _where(model: _Table, equal: Mapping[str, object]) -> tuple[str, list[Any]]:
    tests = _terms(model, _shape(equal), "IS NULL", " AND ")
    return f" WHERE {tests}", _for_database(model, equal)


def _shape(given: Mapping[str, object]) -> _Shape:
    return tuple([(name, value is None) for name, value in given.items()])


@cache
def _terms(model: _Table, shape: _Shape, if_none: str, joiner: str) -> str:
    return joiner.join(
        f'"{_field(model, name).column}" {if_none if is_none else "= %s"}'
        for name, is_none in shape
    )


def _for_database(model: _Table, given: Mapping[str, object]) -> list[Any]:
    """A parameter for each value but None, which is written into the statement."""
    connection = connections[DEFAULT_DB_ALIAS]
    return [
        value.pk
        if isinstance(value, Model)
        else _field(model, name).get_db_prep_save(value, connection)
        for name, value in given.items()
        if value is not None
    ]


@cache
def _field(model: _Table, name: str) -> "Field[Any, Any]":
    field = model._meta.pk if name == "pk" else model._meta.get_field(name)
    assert isinstance(field, Field), "only a table's own columns can be named"
    return field


@cache
def _attribute_names(model: _Table) -> tuple[str, ...]:
    return tuple(field.attname for field in model._meta.concrete_fields)


@cache
def _columns(model: _Table, names: tuple[str, ...], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{_field(model, name).column}"' for name in names)


@cache
def _converters(model: _Table, names: tuple[str, ...]) -> list[tuple[int, Any, Any]]:
    """What the ORM would apply to each column, such as to read JSON, or a time from SQLite."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns = [_field(model, name).get_col(model._meta.db_table) for name in names]
    return [
        (at, each, convert)
        for at, each in enumerate(columns)
        for convert in connection.ops.get_db_converters(each) + each.get_db_converters(connection)
    ]
