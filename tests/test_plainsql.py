"""Each function must do what the ORM does, on every table that play uses it for."""

from datetime import UTC, datetime

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

import plainsql
from accounts.models import Guest, Player
from leaderboard.models import Run
from puzzles import catalogue

MOMENT = datetime(2026, 3, 29, 1, 2, 3, 456789, UTC)
CHANGES = {
    "started_at": MOMENT,
    "finished_at": None,
    "state": {"text": "it's 100%s Жук", "list": [1, 2.5, None]},
    "log": None,
    "measures": {},
    "won": True,
    "time_ms": 2**40,
    "status": Run.Status.HELD,
    "reason": "'; DROP TABLE runs; --",
}


@pytest.fixture
def new_run(ada):
    puzzle = catalogue.store(catalogue.find("b4x4-a"))
    return lambda **fields: Run(puzzle=puzzle, player=ada, opened_at=MOMENT, **fields)


def columns(row):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
    return {name: (type(value), value) for name, value in values.items() if name != "id"}


def test_rows_are_read_as_the_orm_reads_them(new_run):
    run = new_run(**CHANGES)
    run.save()
    for model in Run, Player, type(run.puzzle):
        expected = model.objects.get()
        found = plainsql.one(model, pk=expected.pk)
        assert (found, columns(found)) == (expected, columns(expected))
        assert not found._state.adding


def test_a_related_row_comes_in_the_same_query(new_run, django_assert_num_queries):
    run = new_run(**CHANGES)
    run.save()
    expected = Run.objects.select_related("puzzle").get()
    with django_assert_num_queries(1):
        found = plainsql.one_with(Run, "puzzle", pk=run.pk)
        assert (found, columns(found)) == (expected, columns(expected))
        assert (found.puzzle, columns(found.puzzle)) == (expected.puzzle, columns(expected.puzzle))
    assert plainsql.one_with(Run, "puzzle", pk=run.pk, won=False) is None


def test_a_field_that_was_left_out_is_read_when_it_is_needed(new_run):
    run = new_run(**CHANGES)
    run.save()
    found = plainsql.one_without(Run, "state", pk=run.pk)
    assert found.get_deferred_fields() == {"state"}
    assert columns(found) == columns(Run.objects.get())


def test_rows_are_written_as_the_orm_writes_them(new_run):
    saved, inserted, updated = new_run(**CHANGES), new_run(**CHANGES), new_run(log=[])
    saved.save()
    plainsql.insert(inserted)
    updated.save()
    assert plainsql.update(Run, CHANGES, pk=updated.pk) == 1

    expected = columns(Run.objects.get(pk=saved.pk))
    assert [columns(run) for run in Run.objects.all()] == [expected] * 3
    assert Run.objects.filter(log__isnull=True, started_at=MOMENT).count() == 3


def test_an_inserted_row_gets_its_key_and_can_be_saved_again(db):
    guest = plainsql.insert(Guest())
    guest.last_active = MOMENT
    guest.save()
    assert list(Guest.objects.values_list("pk", "last_active")) == [(guest.pk, MOMENT)]


def test_a_row_whose_key_is_taken_is_left_out_and_the_transaction_goes_on(new_run):
    first = new_run(won=True)
    assert plainsql.insert_if_new(first)
    assert not plainsql.insert_if_new(new_run(id=first.pk))
    assert list(Run.objects.values_list("won", flat=True)) == [True]


def test_a_row_goes_in_whole_while_there_are_few_like_it(new_run, ada):
    rows = [new_run(**CHANGES), new_run(**CHANGES), new_run(**CHANGES)]
    assert [plainsql.insert_if_fewer(row, 2, player=ada) for row in rows] == [True, True, False]
    assert plainsql.insert_if_fewer(new_run(), 2, player=ada, started_at=None)
    rows[2].save()
    ours, theirs = (columns(Run.objects.get(pk=row.pk)) for row in rows[::2])
    assert ours == theirs


def test_conditions_choose_what_the_orm_chooses(new_run, ada):
    Run.objects.bulk_create([new_run(), new_run(won=True), new_run(**CHANGES)])
    for equal, how_many in [
        ({"player": ada}, 3),
        ({"player": ada.pk + 1}, 0),
        ({"guest": None, "started_at": None}, 2),
        ({"started_at": MOMENT}, 1),
        ({"won": False}, 1),
        ({"won": True, "status": Run.Status.OPEN}, 1),
    ]:
        expected = Run.objects.filter(**equal)
        assert plainsql.count(Run, **equal) == len(expected) == how_many
        assert set(plainsql.select(Run, **equal)) == set(expected)
        assert plainsql.update(Run, {"fog": True}, **equal) == how_many


def test_a_lock_is_the_one_that_the_orm_takes(ada):
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        assert plainsql.lock(Player, ("is_active",), pk=ada.pk) == [[True]]
        list(Player.objects.select_for_update(no_key=True).filter(pk=ada.pk))
    ours, theirs = (query["sql"].partition(" FOR ")[2] for query in queries)
    assert ours == theirs
