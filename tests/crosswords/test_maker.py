"""The maker without JavaScript; the browser tests cover it with."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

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


def test_saving_keeps_the_crossword_and_making_keeps_the_list(client, ada):
    client.force_login(ada)
    made = client.post("/crosswords/", {"action": "make", "words": WORDS}, follow=True).context
    fields = {"action": "save", "words": WORDS, "name": "Week 1"}
    saved = client.post(str(made["address"]), fields, follow=True).context
    assert saved["puzzle"].code == made["puzzle"].code

    again = f"/crosswords/{made['puzzle'].code}/again/{saved['address'].query}"
    page = client.post(again, follow=True)
    assert "Save changes" in page.text
    assert (page.context["form"]["name"].value(), page.context["form"]["words"].value()) == (
        "Week 1",
        WORDS,
    )


def test_a_reload_shows_the_newer_of_the_saved_words_and_the_crosswords(client, ada):
    def post(address, action, words):
        fields = {"action": action, "words": words, "name": "One"}
        page = client.post(str(address), fields, follow=True).context
        return page["address"], [word.shown for word in page["reading"].words]

    client.force_login(ada)
    opened = lists.save(ada, {"name": "One", "words": WORDS}).get_absolute_url()
    address, shown = post(opened, "make", "dog\ngoat")
    assert shown == ["DOG", "GOAT"]
    assert post(address, "replace", "emu\nmule")[1] == ["EMU", "MULE"]


def test_the_address_shows_a_friend_the_crossword_but_not_the_list(client, ada, ben):
    client.force_login(ada)
    opened = lists.save(ada, {"name": "Secret", "words": WORDS}).get_absolute_url()
    address = client.post(opened, {"action": "make", "words": WORDS}).url
    client.force_login(ben)
    page = client.get(address).text
    assert ("Your crossword is ready" in page, "Secret" in page, "Save changes" in page) == (
        True,
        False,
        False,
    )


@pytest.mark.parametrize("action", ["make", "save"])
def test_a_refusal_leaves_the_last_crossword_on_the_page(client, action):
    made = client.post("/crosswords/", {"action": "make", "words": WORDS}, follow=True).context
    page = client.post(str(made["address"]), {"action": action, "words": "cat"})
    assert page.status_code >= 400
    assert page.context["problem"] in page.text
    assert made["puzzle"].link in page.text


def test_clues_that_are_numbers_come_back_as_clues(client):
    fields = {"action": "make", "words": "word,clue\ntwelve,12\nten,10"}
    words = client.post("/crosswords/", fields, follow=True).context["reading"].words
    assert [word.clue for word in words] == ["12", "10"]


def test_a_file_does_not_beat_what_was_pasted(client):
    upload = SimpleUploadedFile("more.txt", b"owl - It hoots")
    page = client.post("/crosswords/", {"action": "make", "words": WORDS, "file": upload})
    assert page.context["form"]["words"].value() == f"{WORDS}\nowl - It hoots"
    assert "puzzle" not in page.context


def test_a_saved_language_that_is_not_in_the_menu_stays_chosen(client, ada):
    client.force_login(ada)
    saved = lists.save(ada, {"name": "A", "words": WORDS, "language": "pt-BR"})
    assert '<option value="pt-br" selected>' in client.get(saved.get_absolute_url()).text


def test_the_maker_states_the_quota_of_a_guest_and_of_a_player(client, ada):
    assert "use 10 MB of new lists in 30 days" in client.get("/crosswords/").text
    client.force_login(ada)
    assert "use 100 MB of new lists in 30 days" in client.get("/crosswords/").text
