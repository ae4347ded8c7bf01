from datetime import timedelta
from urllib.parse import quote

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from puzzles import catalogue
from puzzles.models import StoredPuzzle
from tests.playing import MAZE


def test_a_new_puzzle_has_a_code_that_rebuilds_it(as_player):
    guest = as_player()

    made = guest.post("puzzles/", kind="maze", algorithm="prim", width=7, height=5)

    assert made.status_code == 201
    assert made.json()["code"].startswith("p7x5-")
    assert guest.get(f"puzzles/{made.json()['code']}/").json() == made.json()


def test_a_preset_fills_in_the_options_that_are_not_given(as_player):
    board = as_player().post("puzzles/", kind="minesweeper", preset="expert", mines=50).json()

    assert (board["width"], board["height"], board["mines"]) == (30, 16, 50)


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"kind": "chess"}, "kind"),
        ({"kind": ["maze"]}, "kind"),
        ({"preset": "giant"}, "preset"),
        ({"width": 3}, "width"),
        ({"height": True}, "height"),
        ({"width": "wide"}, "width"),
        ({"algorithm": {}}, "algorithm"),
    ],
)
def test_a_wrong_option_is_named(as_player, fields, at_fault):
    refused = as_player().post("puzzles/", **fields)

    assert (refused.status_code, list(refused.json()["fields"])) == (400, [at_fault])


@pytest.mark.parametrize(
    "pasted",
    [
        " B6 × 6 — TEST. ",
        f"https://example.org/play/{MAZE}/",
        f"https://example.org/play/{MAZE}/?from=chat",
        f"<example.org/play/{MAZE}/>",
    ],
)
def test_paths_and_fields_read_codes_as_the_code_box_does(as_player, pasted):
    guest, in_path = as_player(), quote(pasted, safe="")

    assert guest.get(f"puzzles/{in_path}/").json()["code"] == MAZE
    assert guest.post(f"puzzles/{in_path}/solution/").status_code == 200
    assert guest.post("runs/", code=pasted).json()["puzzle"]["code"] == MAZE


def test_a_stored_puzzle_is_served_as_it_was_stored(as_player):
    other = catalogue.find("b6x6-other")
    catalogue.store(catalogue.Puzzle(other.kind, MAZE, other.content))

    assert as_player().get(f"puzzles/{MAZE}/").json()["passages"] == list(other.content.rows)


def test_a_seal_refuses_until_its_time_is_up(as_player, clock):
    catalogue.store(catalogue.find(MAZE))
    StoredPuzzle.objects.update(sealed_until=timezone.now() + timedelta(hours=1))
    guest = as_player()

    def statuses():
        return [
            guest.get(f"puzzles/{MAZE}/").status_code,
            guest.get(f"leaderboards/{MAZE}/").status_code,
            guest.post(f"puzzles/{MAZE}/solution/").status_code,
        ]

    assert statuses() == [409] * 3
    clock.shift(timedelta(hours=1))
    assert statuses() == [200] * 3


@pytest.mark.django_db
def test_a_guest_needs_the_csrf_token_too():
    guest = APIClient(enforce_csrf_checks=True)
    token = guest.get("/").cookies["csrftoken"].value

    def open_run(**headers):
        return guest.post("/api/v1/runs/", {"code": MAZE}, format="json", headers=headers)

    assert open_run().status_code == 403
    assert open_run(**{"X-CSRFToken": token}).status_code == 201
