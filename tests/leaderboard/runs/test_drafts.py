"""Games under way are kept on the server."""

import json

import pytest

from leaderboard.models import Run
from leaderboard.runs import drafts
from puzzles import catalogue
from tests.playing import winning_log

KIND, OPTIONS = catalogue.read_request({"kind": "sudoku"}, None)
CODE = KIND.make_code(OPTIONS, "draft")
LOG = winning_log(CODE, gap_ms=1000)


@pytest.fixture
def run(as_ada):
    return as_ada.open(CODE)


@pytest.fixture
def save(as_ada, run):
    return lambda **fields: as_ada.post(f"runs/{run}/draft/", **fields).json()


def test_a_second_device_opens_what_the_first_saved(as_player, ada, run, save):
    save(moves=LOG[:3], notes={"marks": [1]})

    resumed = as_player(ada).post("runs/", code=CODE).json()

    assert resumed["id"] == run
    assert resumed["draft"] == {"moves": LOG[:3], "notes": {"marks": [1]}, "revision": 1}


def test_moves_merge_by_time_however_often_they_are_sent(save):
    for part in (LOG[3:5], LOG[:2], LOG[1:4], []):
        saved = save(moves=part)

    assert (saved["moves"], saved["left_out"]) == (LOG[:5], [])


def test_moves_that_do_not_fit_are_named_and_the_rest_are_kept(save):
    junk, too_late = [1, "junk"], [10**6, LOG[0][1]]

    saved = save(moves=[LOG[0], junk, *LOG[1:], too_late])

    assert (saved["moves"], saved["left_out"]) == (LOG, [junk, too_late])


def test_an_older_tab_cannot_write_over_notes_that_it_has_not_seen(save):
    save(notes="first", revision=0)

    assert save(notes="stale", revision=0)["notes"] == "first"
    assert save(notes="merged", revision=1)["notes"] == "merged"


def test_a_save_that_is_overtaken_keeps_both(run, save, monkeypatch):
    merge = drafts._merge

    def overtake(*arguments):
        monkeypatch.undo()
        save(moves=LOG[:1])
        return merge(*arguments)

    monkeypatch.setattr(drafts, "_merge", overtake)

    assert save(moves=LOG[1:2])["moves"] == LOG[:2]


@pytest.mark.parametrize(
    "notes", ["x" * drafts.MAX_NOTES_LENGTH, {"a": "\0"}, ["\ud800"]], ids=["long", "null", "half"]
)
def test_notes_that_cannot_be_kept_are_refused(as_ada, run, notes):

    answer = as_ada.client.post(
        f"/api/v1/runs/{run}/draft/", json.dumps({"notes": notes}), content_type="application/json"
    )

    assert (answer.status_code, answer.json()["detail"][:5]) == (400, "Notes")


def test_a_finish_ends_the_draft(as_ada, run, save):
    save(moves=LOG[:3])
    as_ada.finish(run, LOG)

    assert save(moves=LOG[3:4])["code"] == "run_over"
    assert Run.objects.get().draft is None


def test_a_run_that_cannot_be_resumed_keeps_no_draft(as_ada):
    assert as_ada.post(f"runs/{as_ada.open()}/draft/").json()["code"] == "no_draft"
