"""A backup is a zip file: `contents.json`, `tables/*.jsonl` and `files/`."""

import json
import os
import tempfile
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DataError, IntegrityError

from mazesite import data_folder
from mazesite.backups import database, files, tables

_CONTENTS = "contents.json"


@dataclass(frozen=True)
class Contents:
    migrations: list[tuple[str, str]]
    rows: int
    files: int
    #: The generated secret. One given as SECRET_KEY is the host's to keep.
    secret: str | None = field(repr=False)

    def __str__(self) -> str:
        return f"{self.rows:,} rows and {self.files:,} file{'' if self.files == 1 else 's'}"


def back_up(path: Path) -> Contents:
    """The file appears whole or not at all, and only its owner may read it."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mazesite-") as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                contents = _write(archive)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return contents


def restore(path: Path, *, replace: bool) -> Contents:
    """The rows change in one transaction, so a restore that fails leaves them as they were."""
    contents = _verified_contents(path)
    data_folder.create(settings.DATA_DIR)
    if not replace and database.is_in_use():
        raise CommandError("This site already holds data. Add --replace to discard it.")
    migrations = {(app, name) for app, name in contents.migrations}
    database.refuse_later_release(migrations)
    with ZipFile(path) as archive:
        files.load(archive)
        _load_tables(archive, migrations)
    call_command("migrate", interactive=False, verbosity=0)
    if contents.secret and settings.SECRET_IS_STORED:
        data_folder.replace_secret(settings.DATA_DIR, contents.secret)
    return contents


def _write(archive: ZipFile) -> Contents:
    with database.snapshot():
        if not (migrations := database.applied_migrations()):
            raise CommandError("There is no site here. Check MAZESITE_DATA and DATABASE_URL.")
        rows = sum(_dump_table(archive, table) for table in database.tables_after(migrations))
    # Files come second: each is stored before the row that names it, so none is missed.
    secret = str(settings.SECRET_KEY) if settings.SECRET_IS_STORED else None
    contents = Contents(sorted(migrations), rows, files.dump(archive), secret)
    archive.writestr(_CONTENTS, json.dumps(asdict(contents)))
    return contents


def _member(table: tables.Table) -> str:
    return f"tables/{table._meta.db_table}.jsonl"


def _dump_table(archive: ZipFile, table: tables.Table) -> int:
    with archive.open(_member(table), "w", force_zip64=True) as file:
        return tables.dump(table, file)


def _load_tables(archive: ZipFile, migrations: database.Migrations) -> None:
    all_tables = database.tables_after(migrations)
    try:
        with database.replacing():
            database.migrate_to(migrations)
            tables.empty(all_tables)
            for table in all_tables:
                with archive.open(_member(table)) as file:
                    tables.load(table, file)
            tables.continue_numbering(all_tables)
    except (DataError, IntegrityError, KeyError, ValueError) as error:
        raise CommandError(f"The backup does not fit, so no row was changed: {error}") from error


def _verified_contents(path: Path) -> Contents:
    try:
        with ZipFile(path) as archive:
            if damaged := archive.testzip():
                raise CommandError(f"{path} is damaged, in {damaged}.")
            return Contents(**json.loads(archive.read(_CONTENTS)))
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from error
    except (BadZipFile, zlib.error, KeyError, TypeError, ValueError) as error:
        raise CommandError(f"{path} is not a Mazesite backup, or is damaged.") from error
