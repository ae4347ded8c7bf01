from datetime import timedelta

import pytest
from django.utils import timezone

from mazes.engine.mice import MICE
from puzzles import catalogue
from puzzles.models import Reveal, StoredPuzzle

CODE = "b4x4-example"
API = f"/api/v1/puzzles/{CODE}/mice/"
PAGE = f"/mazes/{CODE}/mice/"

pytestmark = pytest.mark.django_db


def test_any_trial_on_the_chart_can_be_watched(client_for):
    client = client_for()
    found = client.post(API, {"trials": 3}).json()
    assert [trials["mouse"] for trials in found["mice"]] == list(MICE)
    for trials in found["mice"]:
        outing = client.post(f"{API}{trials['mouse']}/", {"seed": found["seed"], "trial": 3}).json()
        assert outing["steps"] == trials["steps"][2] == len(outing["path"]) - 1
        assert (outing["path"][0], outing["path"][-1], outing["arrived"]) == ([0, 0], [3, 3], True)


def test_the_comparison_has_my_own_latest_run_and_nobody_elses(client_for, ada, ben, finish):
    finish(client_for(ada), CODE)
    finish(client_for(ada), CODE, detour="DU")
    mine, theirs = (client_for(player).post(API).json() for player in (ada, ben))
    assert (mine["shortest_path"], mine["my_steps"], theirs["my_steps"]) == (6, 8, None)
    chart = client_for(ada).post(PAGE).context["chart"]
    assert {row.label: row.steps for row in chart.rows}["Your last run"] == 8


@pytest.mark.parametrize("address", [PAGE, API, f"{API}tremaux/"])
def test_watching_first_costs_the_ranking(client_for, ada, finish, address):
    assert client_for(ada).post(address).status_code == 200
    assert finish(client_for(ada), CODE)["status"] == "assisted"


def test_watching_after_a_clean_finish_costs_nothing(client_for, ada, finish):
    client = client_for(ada)
    finish(client, CODE)
    assert "costs you nothing" in client.get(PAGE).text
    client.post(PAGE)
    assert finish(client, CODE)["status"] == "ranked"


def test_opening_the_page_says_the_cost_and_reveals_nothing(client):
    page = client.get(PAGE).text
    assert "will not be ranked" in page
    assert "data-mouse" not in page
    assert not Reveal.objects.exists()


def test_a_link_to_a_seed_asks_first_and_then_gives_that_seeds_trials(client_for, ada):
    client = client_for(ada)
    assert 'name="seed" value="abc"' in client.get(PAGE, {"seed": "abc"}).text
    assert not Reveal.objects.exists()

    accepted = client.post(PAGE, {"seed": "abc"}, format="multipart").context["experiment"]

    assert accepted.seed == "abc"
    assert client.get(PAGE, {"seed": "abc"}).context["experiment"] == accepted


def test_a_link_with_a_bad_seed_says_what_is_wrong(client):
    response = client.get(PAGE, {"seed": "a b"})
    assert (response.status_code, "The seed may hold only" in response.text) == (400, True)


def test_htmx_gets_only_the_experiment(client):
    response = client.post(PAGE, headers={"HX-Request": "true"})
    assert response.text.lstrip().startswith("<mouse-lab")
    assert "HX-Request" in response["Vary"]


@pytest.mark.parametrize(
    "fields", [{"trials": 0}, {"trials": 51}, {"trials": "many"}, {"seed": "a\0"}, {"seed": []}]
)
def test_a_bad_field_is_named_and_reveals_nothing(client_for, fields):
    response = client_for().post(API, fields)
    assert (response.status_code, list(response.json()["fields"])) == (400, list(fields))
    assert not Reveal.objects.exists()


def test_an_unknown_mouse_is_answered_with_the_known_ones(client_for):
    response = client_for().post(f"{API}cat/")
    assert response.status_code == 404
    assert "tremaux" in response.json()["detail"]


def test_another_kinds_code_is_refused(client):
    code = client.get("/new/sudoku/").context["puzzle"].code
    response = client.get(f"/mazes/{code}/mice/")
    assert response.status_code == 400
    assert "not for a maze" in response.text


def test_a_sealed_maze_has_no_mice_and_no_exports(client):
    catalogue.store(catalogue.find(CODE))
    StoredPuzzle.objects.update(sealed_until=timezone.now() + timedelta(days=1))
    posts = [PAGE, API, f"{API}random/", *(a.replace("mice", "export") for a in (PAGE, API))]
    responses = [client.get(PAGE), *(client.post(a, {}, "application/json") for a in posts)]
    assert [response.status_code for response in responses] == [409] * 6
