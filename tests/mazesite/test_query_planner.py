import pytest
from django.core.management import call_command
from django.db import connection

from mazesite.query_planner import SQLITE_SAMPLE
from puzzles.models import SourceCharge

pytestmark = pytest.mark.django_db

TABLE = SourceCharge._meta.db_table


def ask(sql, *values):
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


def rows_believed():
    """How many rows the planner takes the table to have, or None if it was never told."""
    if connection.vendor == "postgresql":
        [(rows,)] = ask("SELECT reltuples FROM pg_class WHERE relname = %s", TABLE)
        return None if rows < 0 else rows
    found = ask("SELECT stat FROM sqlite_stat1 WHERE tbl = %s", TABLE)
    return int(found[0][0].split()[0]) if found else None


def fill(count):
    SourceCharge.objects.bulk_create(SourceCharge(payer="ada", size=1) for _ in range(count))


@pytest.mark.parametrize(("command", "count"), [("migrate", 41), ("cleanup", 43)])
def test_the_planner_learns_the_size_of_tables(command, count):
    fill(count)
    call_command(command, verbosity=0)
    assert rows_believed() == count


@pytest.mark.parametrize("flag", ["--plan", "--check"])
def test_a_migrate_that_only_looks_writes_nothing(flag):
    fill(47)
    call_command("migrate", flag, verbosity=0)
    assert rows_believed() != 47


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL always samples")
def test_sqlite_reads_only_a_sample_of_a_long_index():
    fill(5 * SQLITE_SAMPLE)
    call_command("cleanup")
    [(figures,)] = ask("SELECT stat FROM sqlite_stat1 WHERE tbl = %s", TABLE)
    rows_of_one_payer = int(figures.split()[1])
    assert rows_of_one_payer < 2 * SQLITE_SAMPLE
