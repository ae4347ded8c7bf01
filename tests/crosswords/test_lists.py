import pytest

from crosswords import lists
from crosswords.engine.kind import CrosswordKind
from crosswords.models import SavedList
from puzzles.models import Source
from tests.crosswords.grids import WORDS

LISTS = "/api/v1/crossword/lists/"


@pytest.fixture
def saved(ada):
    return lists.save(ada, {"name": "Week 1", "words": WORDS})


def test_a_list_is_saved_as_written_with_how_to_read_it(client_for, ada, make):
    body = {"name": " My\x00  list ", "words": "ice cream\ncar park", "separator": "none"}
    list_id = client_for(ada).post(LISTS, body).json()["id"]
    found = client_for(ada).get(f"{LISTS}{list_id}/").json()
    assert (found["name"], found["words"], found["word_count"]) == ("My list", body["words"], 2)
    assert make(ada, list=list_id).json()["word_bank"] == ["CAR PARK", "ICE CREAM"]


def test_a_list_is_private(saved, client_for, ada, ben, make):
    client, path = client_for(ben), f"{LISTS}{saved.pk}/"
    attempts = [
        client.get(path),
        client.put(path, {"name": "Mine", "words": WORDS}),
        client.delete(path),
        client.get(saved.get_absolute_url()),
        client.post(f"/crosswords/lists/{saved.pk}/delete/"),
        make(ben, list=saved.pk),
    ]
    assert {response.status_code for response in attempts} == {404}
    assert [client_for(who).get(LISTS).json()["count"] for who in (ada, ben)] == [1, 0]


def test_a_guest_is_asked_to_sign_in(client_for):
    assert client_for().post(LISTS, {"name": "A", "words": WORDS}).status_code == 401
    assert client_for().get("/crosswords/lists/").url.startswith("/accounts/login/")


def test_a_code_gives_the_same_grid_whatever_happens_to_its_list(saved, client_for, ada, make):
    code = make(ada, list=saved.pk).json()["code"]
    before = client_for().post(f"/api/v1/puzzles/{code}/solution/").json()["solution"]
    changed = client_for(ada).put(f"{LISTS}{saved.pk}/", {"name": "New", "words": "dog\ngoat"})
    assert changed.json()["word_count"] == 2
    assert client_for(ada).delete(f"{LISTS}{saved.pk}/").status_code == 204
    assert not SavedList.objects.exists()
    assert CrosswordKind().generate(code, Source.objects.get().data).rows() == before


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, 7, None])
def test_a_list_needs_a_name(client_for, ada, name):
    response = client_for(ada).post(LISTS, {"name": name, "words": WORDS})
    assert list(response.json()["fields"]) == ["name"]


@pytest.mark.parametrize(("limit", "value"), [("MAX_LISTS", 1), ("MAX_SAVED_CHARACTERS", 100)])
def test_at_the_limit_a_list_can_be_changed_but_not_added(
    saved, client_for, ada, monkeypatch, limit, value
):
    monkeypatch.setattr(lists, limit, value)
    body = {"name": "Another", "words": WORDS}
    assert client_for(ada).post(LISTS, body).json()["code"] == "limit_reached"
    assert client_for(ada).put(f"{LISTS}{saved.pk}/", body).status_code == 200


def test_saving_says_what_was_left_out_and_remembers_to_drop_accents(client_for, ada, make):
    body = {"name": "French", "words": "école;50\ncœur;45", "drop_accents": True}
    saved = client_for(ada).post(LISTS, body).json()
    assert "were not read as clues" in saved["warnings"][0]
    assert make(ada, list=saved["id"]).json()["word_bank"] == ["COEUR", "ECOLE"]
