"""Keeping the statistics by which the database chooses its indexes."""

from django.db import DEFAULT_DB_ALIAS, connections

#: SQLite reads about this many entries of each index, however long. PostgreSQL samples by itself.
SQLITE_SAMPLE = 1000


def analyse_tables(database: str = DEFAULT_DB_ALIAS) -> None:
    """One table at a time, since SQLite holds its write lock throughout each statement."""
    connection = connections[database]
    tables = connection.introspection.django_table_names(only_existing=True)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(f"PRAGMA analysis_limit = {SQLITE_SAMPLE}")
        for table in map(connection.ops.quote_name, tables):
            # Told that a table is empty, PostgreSQL plans to read all of it, even as it fills.
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchall():
                cursor.execute(f"ANALYZE {table}")
