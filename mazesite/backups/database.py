"""The database as a whole: which release's tables it has, and a steady view of them."""

from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import Any, TypeAlias

from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from mazesite.backups.tables import Table

Migrations: TypeAlias = Set[tuple[str, str]]

#: Migrating fills these, so rows in them do not mean that a site has been used.
_BUILT_IN = {"auth.Permission", "contenttypes.ContentType"}


def applied_migrations() -> Migrations:
    loader = MigrationLoader(connection)
    return set(loader.applied_migrations) & set(loader.graph.nodes)


def tables_after(migrations: Migrations) -> list[Table]:
    """The tables as those migrations left them, which may be older than this release's models."""
    apps = MigrationLoader(None).project_state(sorted(migrations)).apps
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def is_in_use() -> bool:
    tables = tables_after(applied_migrations())
    return any(each._base_manager.exists() for each in tables if each._meta.label not in _BUILT_IN)


def refuse_later_release(migrations: Migrations) -> None:
    if migrations - MigrationLoader(None).graph.nodes.keys():
        raise CommandError("This backup is from a later release. Upgrade Mazesite first.")


@contextmanager
def replacing() -> Iterator[None]:
    """A transaction in which tables may change as well as rows."""
    # SQLite changes tables only with these checks off, and cannot turn them off in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield
        connection.check_constraints()


def migrate_to(migrations: Migrations) -> None:
    """Tables that are newer than those migrations are made afresh, without their rows."""
    refuse_later_release(migrations)
    if applied_migrations() - migrations:
        _drop_tables()
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    steps = [step for step in plan if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan=steps)
    # On PostgreSQL, this also defers again the constraints that a migration made immediate.
    connection.check_constraints()


def _drop_tables() -> None:
    with connection.schema_editor() as editor:
        for table in tables_after(applied_migrations()):
            # The table behind a many-to-many field goes with its model.
            if not table._meta.auto_created:
                editor.delete_model(table)
    MigrationRecorder(connection).flush()


@contextmanager
def snapshot() -> Iterator[None]:
    """Reads see the database as it was at one moment, and hold up nobody's writes."""
    connection.ensure_connection()
    with _without_write_lock(connection), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield


@contextmanager
def _without_write_lock(database: Any) -> Iterator[None]:
    """On SQLite, the site's transactions otherwise start by taking it."""
    usual = getattr(database, "transaction_mode", None)
    database.transaction_mode = "DEFERRED"
    try:
        yield
    finally:
        database.transaction_mode = usual
