"""What a release stored opens whole: every row is kept, and every visit gets the same answer."""

import json
import shutil
import subprocess
from zipfile import ZipFile

import pytest

from tests.releases.release import call, releases, site_at_the_moment
from tests.system.harness import Postgres
from tests.system.harness.servers import program

pytestmark = pytest.mark.parametrize("release", releases(), ids=str)
on_both_databases = pytest.mark.parametrize(
    "site", ["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.services)], indirect=True
)


@pytest.fixture
def site(request):
    with site_at_the_moment() as site:
        if request.param == "SQLite":
            yield site
            return
        with Postgres(fsync="off") as postgres:
            site.env["DATABASE_URL"] = postgres.new_database()
            yield site


@on_both_databases
def test_its_site_is_upgraded_in_place(release, site):
    shutil.unpack_archive(release.folder / "data.zip", site.data)
    if url := site.env.get("DATABASE_URL"):
        (site.data / "mazesite.sqlite3").unlink()
        psql = [program("psql"), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", url]
        subprocess.run(psql, input=release.read("postgresql.sql"), text=True, check=True)
    site.run("migrate")
    check_whole(release, site)


@on_both_databases
def test_its_backup_is_restored_into_a_site_that_has_been_started(release, site):
    site.run("migrate")
    site.run("restore", str(release.folder / "backup.zip"))
    check_whole(release, site)


@on_both_databases
def test_its_backup_replaces_a_site_in_use_whole_or_not_at_all(release, site, tmp_path):
    good, bad = release.folder / "backup.zip", tmp_path / "bad.zip"
    with ZipFile(good) as whole, ZipFile(bad, "w") as copy:
        for name in whole.namelist():
            lines = whole.read(name).splitlines(keepends=True)
            copy.writestr(name, b"".join(lines[:1] if "accounts_player." in name else lines))
    site.run("migrate")
    site.python("from accounts.models import Player; Player.objects.create_user('newcomer')")
    names = "from accounts.models import Player; print(*Player.objects.order_by('pk'))"

    assert "--replace" in site.attempt("restore", str(good)).stderr
    assert "no row was changed" in site.attempt("restore", "--replace", str(bad)).stderr
    site.run("migrate", "--check")
    assert site.python(names) == "newcomer\n"
    site.run("restore", "--replace", str(good))
    assert site.python(names).startswith("ada ben")


def check_whole(release, site):
    site.run("backup", "upgraded.zip")
    before, after = keys_in(release.folder / "backup.zip"), keys_in(site.folder / "upgraded.zip")
    # A table may be replaced. The visits then show whether what it held is still there.
    lost = {table: before[table] - after[table] for table in before.keys() & after.keys()}
    assert {table: keys for table, keys in lost.items() if keys} == {}

    visits = json.loads(release.read("visits.json"))
    steps = zip(visits["steps"], call(site, "visiting.py", visits)["steps"], strict=True)
    changed = [change for then, now in steps for change in changes(then, now, then.get("path"))]
    assert not changed, "\n".join(changed)


def keys_in(backup):
    """The first column of each row, by table."""
    with ZipFile(backup) as archive:
        return {
            name: {json.loads(line)[0] for line in archive.read(name).splitlines()[1:]}
            for name in archive.namelist()
            if name.startswith("tables/")
        }


def changes(then, now, place):
    """Where an answer has lost or altered something. It may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            yield from changes(then[key], now.get(key, "(missing)"), f"{place} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for number, pair in enumerate(zip(then, now, strict=True)):
            yield from changes(*pair, f"{place} {number}")
    elif then != now:
        yield f"{place}: {then!r} became {now!r}"
