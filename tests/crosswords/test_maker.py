"""The maker without JavaScript; the browser tests cover it with."""

import pytest

from crosswords import lists
from tests.crosswords.grids import WORDS

pytestmark = pytest.mark.django_db


def test_after_making_the_page_has_the_list_again_for_its_supplier(client):
    words = "ice cream: Cold <b>treat</b>\ncar park\nmice: They squeak"
    page = client.post("/crosswords/", {"action": "make", "words": words}, follow=True)
    assert "Your crossword is ready" in page.text
    assert "<b>treat" not in page.text
    assert [(word.shown, word.clue) for word in page.context["reading"].words] == [
        ("ICE CREAM", "Cold <b>treat</b>"),
        ("CAR PARK", ""),
        ("MICE", "They squeak"),
    ]


def test_a_refusal_says_what_to_change_and_keeps_what_was_typed(client):
    page = client.post("/crosswords/", {"action": "make", "words": WORDS, "size": "2"})
    assert page.status_code == 400
    assert "Grid size must be a whole number from 3 to 40." in page.text
    assert WORDS in page.text


def test_a_larger_grid_is_offered_only_when_room_is_what_is_lacking(client):
    def larger(extra):
        fields = {"action": "make", "words": f"cat\ncow\n{extra}", "size": "3"}
        return client.post("/crosswords/", fields, follow=True).context["report"].larger_size

    assert (larger("crocodile"), larger("zzz")) == (9, None)


@pytest.mark.parametrize(("action", "names"), [("replace", {"Two"}), ("save", {"One", "Two"})])
def test_an_opened_list_is_saved_in_place_or_as_a_new_one(client, ada, action, names):
    opened = lists.save(ada, {"name": "One", "words": WORDS})
    client.force_login(ada)
    fields = {"action": action, "editing": opened.pk, "name": "Two", "words": "dog\ngoat"}
    client.post("/crosswords/", fields)
    assert {saved.name for saved in lists.lists_of(ada)} == names


@pytest.mark.parametrize("target", ["outcome", "reading", "maker"])
def test_every_fragment_can_be_asked_for_with_an_empty_form(client, target):
    assert client.post("/crosswords/", headers={"HX-Target": target}).status_code == 200
