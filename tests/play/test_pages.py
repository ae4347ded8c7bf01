import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.playing import MAZE

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize(
    "path", ["/", f"/play/{MAZE}/", f"/api/v1/puzzles/{MAZE}/", "/new/sudoku/"]
)
def test_a_get_writes_nothing(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200

    assert {query["sql"].split()[0] for query in queries} <= {"SELECT"}


@pytest.mark.parametrize("path", ["/new/maze/?shape_text=HI", "/new/crossword/?words=cat,dog"])
def test_a_link_with_input_that_needs_storing_is_refused_and_not_ignored(client, path):
    response = client.get(path)
    assert response.status_code == 400
    assert "A link cannot carry" in response.text


def test_another_spelling_leads_to_the_canonical_address(client):
    assert client.get("/play/B6×6–Test/").url == f"/play/{MAZE}/"


def test_the_code_box_swaps_the_puzzle_and_sets_the_address(client):
    pasted = f"“https://example.org/play/{MAZE}/”."

    response = client.get("/play/", {"code": pasted, "kind": "maze"}, headers=HTMX)

    assert response["HX-Push-Url"] == f"/play/{MAZE}/"
    assert "<html" not in response.text
    assert "HX-Request" in response["Vary"]


def test_a_code_of_another_kind_loads_that_kinds_page(client):
    response = client.get("/play/", {"code": "sudoku1-easy-a", "kind": "maze"}, headers=HTMX)

    assert response["HX-Redirect"] == "/play/sudoku1-easy-a/"


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_a_wrong_code_is_kept_and_its_wrong_part_named(client, headers):
    response = client.get("/play/", {"code": "b99x6-<i>"}, headers=headers)

    assert response.status_code == 400
    assert "width" in response.text.lower()
    assert 'value="b99x6-&lt;i&gt;"' in response.text


def test_wrong_options_are_kept_with_what_to_change(client):
    response = client.post("/new/maze/", {"width": "201", "height": "9"}, headers=HTMX)

    assert (response.status_code, response["HX-Retarget"]) == (400, "#new-form")
    assert "from 4 to 200" in response.text
    assert 'value="201"' in response.text


def test_a_new_maze_like_this_one_keeps_the_size_and_algorithm(client):
    url = client.post("/play/k9x5-abc/another/").url

    assert url.startswith("/play/k9x5-")
    assert url != "/play/k9x5-abc/"


def test_a_puzzle_whose_thinking_is_on_the_clock_is_not_in_the_page(client):
    givens = client.get("/api/v1/puzzles/sudoku1-easy-a/").json()["givens"]

    assert givens not in client.get("/play/sudoku1-easy-a/").text


def test_my_mazes_lists_saved_and_played_codes_with_bests(as_player, ada, ben):
    me = as_player(ada)
    best_ms = me.play()["time_ms"]
    me.play(gap_ms=300)
    as_player(ben).play("p5x5-theirs")
    for code in ("k5x5-kept", "k5x5-dropped"):
        me.clock.shift(1)
        me.client.post(f"/play/{code}/save/")
    me.client.delete("/api/v1/me/puzzles/k5x5-dropped/")

    rows = me.get("me/puzzles/").json()["results"]

    assert [(row["code"], row["saved"], row["best_ms"]) for row in rows] == [
        ("k5x5-kept", True, None),
        (MAZE, False, best_ms),
    ]
    assert MAZE in me.client.get("/my/puzzles/").text
    assert MAZE not in me.client.get("/my/puzzles/?saved").text


def test_the_result_shows_moves_personal_best_and_rank(as_player, ada, ben):
    as_player(ben).play(gap_ms=50)
    me = as_player(ada)
    me.play(gap_ms=300)
    run = me.play(gap_ms=100)["id"]

    card = me.client.get(f"/runs/{run}/result/").text

    assert all(text in card for text in ["Shortest path", "(new)", "2 of 2", "Try again"])
    assert as_player(ben).client.get(f"/runs/{run}/result/").status_code == 404
