import pytest

from accounts.models import Notice
from rooms import hosting, members, pins
from rooms.models import Member, Room
from rooms.tasks import sweep
from tests.conftest import PASSWORD


def try_to_join(party, nickname="Bo", pin=None):
    return party.as_player().post("rooms/join/", pin=pin or party.pin, nickname=nickname)


def id_of(party, name):
    return party.column("id")[name]


def test_guests_and_players_join_by_pin_and_only_they_can_see_the_room(party, ben, as_player):
    guest = party.join("  Мария   Иванова ")
    assert party.get(by=as_player(ben)).status_code == party.get(by=as_player()).status_code == 404
    party.join(ben)
    assert guest.post("rooms/join/", pin=party.pin, nickname="Other").status_code == 200
    assert list(party.column("points")) == ["Мария Иванова", "ben"]
    assert party.read(guest)["status"] == "lobby"


def test_a_link_shows_no_names_and_joins_with_one_press(party, client):
    party.join("Secret Sam")
    door = client.get(f"/rooms/{party.id}/").content.decode()
    assert "Secret Sam" not in door
    assert party.pin not in door
    inside = client.post(f"/rooms/{party.id}/", {"nickname": "Bo"}, follow=True)
    assert "Secret Sam" in inside.content.decode()


def test_a_pin_is_read_as_people_type_it(party):
    spaced = f" {party.pin[:3]} {party.pin[3:]} "
    arabic = party.pin.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert try_to_join(party, "Bo", spaced).status_code == 200
    assert try_to_join(party, "Cy", arabic).status_code == 200
    assert "pin" in try_to_join(party, "Di", "12345").json()["fields"]


@pytest.mark.parametrize("nickname", ["anna li", "ANNA_LI", "Аnnа Li", "AnnaLi", "ada", "b e n"])
def test_a_nickname_cannot_pass_for_anyone_else(party, ben, nickname):
    party.join("Anna Li")
    refusal = try_to_join(party, nickname).json()
    suggestion = refusal["fields"]["nickname"][0].split("“")[1].split("”")[0]
    assert try_to_join(party, suggestion).status_code == 200


@pytest.mark.parametrize("nickname", ["", " \u200b ", "x" * 25, "<b>", "a\u202eb\x07", "---"])
def test_a_nickname_that_cannot_be_shown_is_refused(party, nickname):
    assert "nickname" in try_to_join(party, nickname).json()["fields"]


def test_a_guest_makes_way_for_a_player_who_has_taken_their_name_since(party, make_player):
    party.join("Zed")
    party.join(make_player("zed"))
    assert list(party.column("id")) == ["Zed 2", "zed"]


def test_friendly_names_replace_nicknames_and_never_run_out(party):
    party.join("Rude Word")
    party.post("settings", friendly_names=True)
    for _ in range(35):
        party.join("Rude Word")
    names = party.column("id")
    assert len(names) == 36
    assert not any("Rude" in name for name in names)


def test_guessing_pins_is_slowed_but_the_class_still_gets_in(party, party_of):
    other = party_of()
    party.join("First")
    wrong = next(pin for pin in ("111111", "222222", "333333") if pin not in (party.pin, other.pin))
    statuses = [try_to_join(party, pin=wrong).status_code for _ in range(pins.MOST_WRONG + 1)]
    assert statuses == [404] * pins.MOST_WRONG + [429]
    assert try_to_join(other).status_code == 429
    assert try_to_join(party).status_code == 200
    assert party.as_player().post("rooms/join/", id=other.id, nickname="Bo").status_code == 200


def test_a_locked_room_takes_nobody_new_and_a_full_one_says_so(party, monkeypatch):
    inside = party.join("In")
    party.post("settings", locked=True)
    assert try_to_join(party).json()["code"] == "room_locked"
    assert inside.post("rooms/join/", pin=party.pin).status_code == 200
    party.post("settings", locked=False)
    monkeypatch.setattr(members, "MOST_MEMBERS", 1)
    assert try_to_join(party).json()["code"] == "room_full"


def test_someone_who_is_removed_cannot_see_or_come_back_but_one_who_left_can(party):
    pest, shy = party.join("Pest"), party.join("Shy")
    assert party.post("remove", by=shy, player=id_of(party, "Pest")).status_code == 403
    party.post("remove", player=id_of(party, "Pest"))
    party.post("leave", by=shy)
    assert party.column("id") == {}
    assert party.get(by=pest).status_code == 404
    assert pest.post("rooms/join/", pin=party.pin, nickname="New").json()["code"] == "removed"
    assert shy.post("rooms/join/", pin=party.pin).json()["players"][0]["name"] == "Shy"


def test_the_host_hands_over_to_a_player_but_not_to_a_guest(party, ben):
    party.join("Guest")
    heir = party.join(ben)
    assert party.post("leave").status_code == 409
    assert party.post("host", player=id_of(party, "Guest")).status_code == 409
    assert party.post("host", player=id_of(party, "ben")).json()["host"] == "ben"
    assert party.post("start").status_code == 403
    assert party.post("start", by=heir).json()["status"] == "countdown"


def test_a_guest_whose_phone_was_locked_for_long_gets_their_place_back(party, clock):
    guest = party.join("Bo")
    party.race()
    party.finish(guest)
    clock.shift(45 * 60)
    assert party.get(by=guest).status_code == 404
    assert 'value="Bo"' in guest.client.get(f"/rooms/{party.id}/").content.decode()
    guest.post("rooms/join/", pin=party.pin, nickname="bo")
    assert party.column("points") == {"Bo": 1}
    clock.shift(45 * 60)
    guest.post("rooms/join/", pin=party.pin, nickname="Next Child")
    assert party.column("points") == {"Bo": 1, "Next Child": 0}


def sign_in(racer, name):
    fields = {"login": name, "password": PASSWORD}
    assert racer.client.post("/accounts/login/", fields, format="multipart").status_code == 302


def test_a_guest_who_signs_in_keeps_their_place_and_has_their_run_ranked(party, ben):
    guest = party.join("Bo")
    party.race()
    assert party.finish(guest)["status"] == "unranked"
    sign_in(guest, "ben")
    assert party.read(guest)["players"][0]["points"] == 1
    assert guest.names_on_board(party.puzzle.code) == ["ben"]


def test_a_player_who_also_raced_as_a_guest_can_sign_in_there(party, ben):
    player, guest = party.join(ben), party.join("Bo")
    party.race()
    party.finish(player)
    party.finish(guest)
    sign_in(guest, "ben")
    assert party.column("points") == {"ben": 2, "Bo": 1}
    assert party.read(guest)["me"]["id"] == id_of(party, "ben")


def test_friends_and_a_group_are_invited_once(party_of, as_ada, ben, make_player):
    group = as_ada.post("groups/", name="Class").json()
    make_player("cleo").player_groups.add(group["id"])
    party = party_of(group=group["id"])
    assert party.post("invite", invite=["ben", "cleo"]).json() == {"invited": 2}
    told = [
        (each.recipient.username, str(each), each.url) for each in Notice.objects.order_by("pk")
    ]
    news = "ada invited you to a live race", f"/rooms/{party.id}/"
    assert told == [("cleo", *news), ("ben", *news)]
    assert "group" in party.post("invite", group=group["id"] + 1).json()["fields"]


def test_an_idle_room_frees_its_pin_and_keeps_its_results(party, clock):
    guest = party.join("Bo")
    party.race()
    party.finish(guest)
    clock.shift(hosting.IDLE_LIMIT)
    sweep()
    Member.objects.get(name="Bo").guest.delete()
    assert Room.objects.get().pin is None
    assert try_to_join(party).status_code == 404
    assert party.post("start").json()["code"] == "room_closed"
    assert (party.read()["status"], party.column("points")) == ("over", {"Bo": 1})


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"rounds": 11}, "rounds"),
        ({"time_limit": 1}, "time_limit"),
        ({"kind": "sudoku", "fog": True}, "fog"),
        ({"width": 1000}, "width"),
        ({"group": "x"}, "group"),
    ],
)
def test_a_room_that_cannot_be_is_refused_by_field(as_ada, fields, named):
    assert named in as_ada.post("rooms/", **{"kind": "maze"} | fields).json()["fields"]
    assert not Room.objects.exists()


def test_the_form_opens_a_room_in_which_an_unticked_host_does_not_race(as_ada):
    fields = {"kind": "sudoku", "rounds": "2", "time_limit": "120", "harder": "on"}
    response = as_ada.client.post("/rooms/new/", fields, format="multipart")
    room = Room.objects.get()
    assert response.url == room.get_absolute_url()
    assert (room.host_plays, room.grows_harder, room.time_limit) == (False, True, 120)
