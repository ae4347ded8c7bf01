"""Other tests do slow work as a plain call. Here it is held to the rules for another process."""

import pickle

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from mazesite.serving.slow_processes import pickled
from puzzles import catalogue, slow_work
from tests.routes.table import outcome, read_rows
from tests.routes.test_roles import has_written


class Inspector:
    """Does each job on copies, as a pool would, and notes the rules that it breaks."""

    def __init__(self):
        self.sorts, self.faults = set(), []
        # The table rolls each request back, so there is always that one transaction.
        self.usual_depth = len(connection.atomic_blocks) + 1
        self.is_working = False

    def __call__(self, call, sort, key):
        if self.is_working:
            return call()
        self.sorts.add(sort)
        if len(connection.atomic_blocks) > self.usual_depth:
            self.faults.append(f"{sort} is done inside a transaction")
        self.is_working = True
        try:
            with CaptureQueriesContext(connection) as queries:
                result = pickle.loads(pickled(call))()
        finally:
            self.is_working = False
        if has_written(queries):
            self.faults.append(f"{sort} writes to the database")
        return pickle.loads(pickled(result))


@pytest.fixture
def inspector(world, monkeypatch):
    catalogue.GENERATED.clear()
    monkeypatch.setattr(slow_work, "_run", inspector := Inspector())
    return inspector


def test_every_route_s_slow_work_can_be_done_in_another_process(world, inspector):
    client = world.client("owner")
    rows = read_rows(world.names)
    assert [str(row) for row in rows if outcome(row.send(client)) != row.expected["owner"]] == []
    assert inspector.faults == []
    assert inspector.sorts >= {"CrosswordKind.generate", "render_pdf", "_try_out", "_write_export"}
