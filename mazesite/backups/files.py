"""The file store's contents, to and from a zip file."""

import posixpath
import shutil
from collections.abc import Iterator
from zipfile import ZipFile

from django.core.files import File
from django.core.files.storage import default_storage

_PREFIX = "files/"


def dump(archive: ZipFile) -> int:
    return sum(_dump_one(name, archive) for name in _stored_names(""))


def load(archive: ZipFile) -> None:
    for member in archive.infolist():
        if member.filename.startswith(_PREFIX) and not member.is_dir():
            name = member.filename.removeprefix(_PREFIX)
            default_storage.delete(name)
            with archive.open(member) as content:
                default_storage.save(name, File(content))


def _dump_one(name: str, archive: ZipFile) -> bool:
    try:
        stored = default_storage.open(name)
    except FileNotFoundError:
        # A worker has removed it since it was listed.
        return False
    with stored, archive.open(_PREFIX + name, "w", force_zip64=True) as copy:
        shutil.copyfileobj(stored, copy)
    return True


def _stored_names(folder: str) -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (posixpath.join(folder, name) for name in files)
    for name in folders:
        yield from _stored_names(posixpath.join(folder, name))
