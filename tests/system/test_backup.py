import zipfile

import pytest

from tests.system import journeys
from tests.system.racing import Race

EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    rows = model._base_manager.values_list()
    print(model._meta.label, sorted(json.dumps(row, default=str, sort_keys=True) for row in rows))
"""


def make_history(site):
    site.serve()
    ada = site.sign_up("Zoë")
    journeys.play(ada)
    journeys.ok(site.guest().post(f"puzzles/{journeys.CODE}/solution/"))
    journeys.ok(ada.post("challenges/", mode="sealed", kind="maze"))
    order = journeys.place_order(ada)
    return ada, order, journeys.download(ada, order)


def check_copy(old, new, tmp_path):
    ada, order, pdf = make_history(old)
    backup = tmp_path / "backup.zip"
    old.run("backup", str(backup))
    assert backup.stat().st_mode & 0o077 == 0
    new.run("restore", str(backup))
    assert new.python(EVERY_ROW) == old.python(EVERY_ROW)

    new.web()
    ada.url = new.url
    assert journeys.download(ada, order) == pdf
    assert journeys.play(new.sign_up("ben"))["status"] == "ranked"
    assert "--replace" in new.attempt("restore", str(backup)).stderr
    new.run("restore", "--replace", str(backup))
    board = journeys.every_result(ada, f"leaderboards/{journeys.CODE}/")
    assert [row["player"] for row in board] == ["Zoë"]


def test_a_backup_restores_every_row_file_and_sign_in(make_site, tmp_path):
    check_copy(make_site(), make_site(), tmp_path)


@pytest.mark.services
def test_a_backup_moves_a_site_from_sqlite_to_postgresql_and_s3(make_site, postgres, s3, tmp_path):
    check_copy(make_site(), make_site(DATABASE_URL=postgres.new_database(), **s3.env), tmp_path)
    assert any(name.endswith(".pdf") for name in s3.names())


@pytest.mark.services
def test_a_backup_moves_a_site_back(make_site, postgres, s3, tmp_path):
    check_copy(make_site(DATABASE_URL=postgres.new_database(), **s3.env), make_site(), tmp_path)


@pytest.mark.parametrize(
    "database", ["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.services)]
)
def test_a_backup_taken_during_play_is_of_one_moment(make_site, request, tmp_path, database):
    url = request.getfixturevalue("postgres").new_database() if database == "PostgreSQL" else ""
    old, new = make_site(DATABASE_URL=url), make_site()
    old.run("migrate")
    old.web()
    with Race(old, players=3) as race:
        race.wait_for_finishes(3)
        before = dict(race.acknowledged)
        old.run("backup", str(tmp_path / "backup.zip"))
    assert race.retries == []
    new.run("restore", str(tmp_path / "backup.zip"))
    new.web()
    for player in race.players.values():
        player.url = new.url
    assert before.items() <= race.stored_runs().items()
    race.check_boards()


def test_a_damaged_or_later_backup_is_refused_and_changes_nothing(make_site, tmp_path):
    site = make_site()
    site.run("migrate")
    site.run("backup", str(tmp_path))
    (backup,) = tmp_path.iterdir()
    cut, later = tmp_path / "cut.zip", tmp_path / "later.zip"
    cut.write_bytes(backup.read_bytes()[:-200])
    with zipfile.ZipFile(backup) as whole, zipfile.ZipFile(later, "w") as copy:
        copy.writestr("contents.json", whole.read("contents.json").replace(b"0001", b"9999"))
    before = site.python(EVERY_ROW)
    assert "is damaged" in site.attempt("restore", "--replace", str(cut)).stderr
    assert "later release" in site.attempt("restore", "--replace", str(later)).stderr
    assert site.python(EVERY_ROW) == before


def test_a_backup_from_an_earlier_release_is_brought_up_to_date(make_site, tmp_path):
    old, new = make_site(), make_site()
    old.run("migrate", "accounts")
    old.python("from accounts.models import Guest; Guest.objects.create(pk=7)")
    old.run("backup", str(tmp_path / "backup.zip"))
    new.run("restore", str(tmp_path / "backup.zip"))
    new.run("migrate", "--check")
    assert new.python("from accounts.models import Guest; print(Guest.objects.get().pk)") == "7\n"
