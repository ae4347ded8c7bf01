"""A teacher's challenges for a class."""

import re

import pytest

from accounts import groups
from leaderboard.models import Challenge
from tests.challenging import create_sealed, inbox_of, look, race, refusal, submit


@pytest.fixture
def di(make_player):
    return make_player("di")


@pytest.mark.parametrize("mode", ["open", "sealed"])
def test_members_only_keeps_out_everyone_else(as_ada, as_ben, as_player, year_5, di, mode):
    challenge = create_sealed(as_ada, mode=mode, group=year_5.pk, members_only=True)
    runs = f"challenges/{challenge}/runs/"
    assert [who.post(runs).status_code for who in (as_player(), as_player(di))] == [401, 403]
    assert "Only the members" in as_player(di).client.get(f"/challenges/{challenge}/").text
    invited = as_ada.post(f"challenges/{challenge}/invitations/", invite=["di"])
    assert "di is not in Year 5" in invited.json()["detail"]
    assert race(as_ben, challenge)["status"] == "ranked"


def test_members_only_needs_a_group_and_keeps_to_its_members(as_ada, year_5, di):
    request = {"mode": "sealed", "kind": "maze", "members_only": True}
    assert "members_only" in as_ada.post("challenges/", **request).json()["fields"]
    outsider = as_ada.post("challenges/", **request, group=year_5.pk, invite=["di"])
    assert "invite" in outsider.json()["fields"]
    assert not Challenge.objects.exists()


def test_members_only_outlives_its_group(as_ada, as_ben, as_player, ada, year_5, di):
    challenge = create_sealed(as_ada, group=year_5.pk, members_only=True)
    groups.disband(ada, year_5.pk)
    assert as_player(di).post(f"challenges/{challenge}/runs/").status_code == 403
    assert race(as_ben, challenge)["status"] == "ranked"


def test_a_latecomer_sees_the_groups_challenges_and_is_invited_to_those_running(
    as_ada, as_player, year_5, di
):
    past, running = (create_sealed(as_ada, group=year_5.pk, title=day) for day in ("Mon", "Tue"))
    as_ada.post(f"challenges/{past}/close/")

    groups.join(di, year_5)

    assert inbox_of(di) == ["ada challenged you to “Tue”, a sealed race"]
    page = as_player(di).client.get(year_5.get_absolute_url()).text
    assert [f"/challenges/{each}/" in page for each in (past, running)] == [True, True]


def test_a_pupil_who_has_left_is_not_waited_for(as_ada, as_ben, ada, cy, year_5):
    challenge = create_sealed(as_ada, group=year_5.pk, creator_plays=False)
    race(as_ben, challenge)
    groups.remove_member(ada, year_5.pk, cy)
    assert look(as_ada, challenge)["status"] == "over"


def test_a_groups_rematch_is_its_owners_and_is_for_the_whole_group(as_ada, as_ben, year_5, di):
    form = {"mode": "sealed", "minutes": 5, "title": "Friday", "group": year_5.pk}
    submit(as_ada, "/challenges/new/", **form, members_only="on", not_playing="on")
    challenge = Challenge.objects.get().pk
    race(as_ben, challenge)
    path = f"challenges/{challenge}/rematch/"
    assert refusal(as_ben.post(path)) == (403, "permission_denied")
    assert "Rematch" not in as_ben.client.get(f"/challenges/{challenge}/").text
    as_ada.post(f"challenges/{challenge}/close/")
    groups.join(di, year_5)

    again = as_ada.post(path).json()

    assert again["invitees"] == ["ben", "cy", "di"]
    terms = [again[name] for name in ("title", "group", "members_only", "creator_plays")]
    assert terms == ["Friday", year_5.pk, True, False]
    stored = Challenge.objects.get(pk=again["id"])
    assert (stored.deadline - stored.created_at).total_seconds() == 300
    assert as_ben.post(path).json()["id"] == again["id"]


def test_a_rematch_between_friends_invites_them_all_whoever_presses(as_ada, as_ben, cy):
    challenge = create_sealed(as_ada, invite=["ben", "cy"])
    race(as_ben, challenge)
    assert as_ben.post(f"challenges/{challenge}/rematch/").json()["invitees"] == ["ada", "cy"]


def test_a_cancelled_rematch_makes_way_for_another(as_ada, year_5):
    path = f"challenges/{create_sealed(as_ada, group=year_5.pk)}/rematch/"
    first = as_ada.post(path).json()["id"]
    as_ada.client.delete(f"/api/v1/challenges/{first}/")
    assert as_ada.post(path).json()["id"] != first


def test_a_list_says_who_which_group_and_how_it_ended(as_ada, as_ben, year_5):
    challenge = create_sealed(as_ada, group=year_5.pk, title="<b>Friday")
    race(as_ben, challenge)
    as_ada.post(f"challenges/{challenge}/close/")

    (row,) = as_ben.get("challenges/", group=year_5.pk).json()["results"]
    assert (row["creator"], row["group_name"], row["invited"]) == ("ada", "Year 5", 2)
    assert row["winner"] == look(as_ben, challenge)["winner"] is not None
    page = as_ben.client.get("/challenges/").text
    for words in "&lt;b&gt;Friday", "From <bdi>ada", "For <bdi>Year 5", "ben</bdi> won in":
        assert words in page


@pytest.mark.parametrize("mode", ["open", "sealed"])
def test_members_only_shows_outsiders_no_name_or_time(as_ada, as_ben, as_player, year_5, di, mode):
    challenge = create_sealed(as_ada, mode=mode, group=year_5.pk, members_only=True)
    run = race(as_ben, challenge)["id"]
    for _ in "running", "over":
        for who, is_member in (as_player(), False), (as_player(di), False), (as_ada, True):
            for path in f"/challenges/{challenge}/", f"/api/v1/challenges/{challenge}/":
                text = who.client.get(path).text
                assert bool(re.search(rf"\bben\b|{run}", text)) == is_member
        as_ada.post(f"challenges/{challenge}/close/")


def test_a_challenge_can_become_members_only_until_an_outsider_is_in_it(
    as_ada, as_player, year_5, di
):
    fresh, joined = create_sealed(as_ada), create_sealed(as_ada)
    race(as_player(di), joined)
    terms = {"group": year_5.pk, "members_only": True}
    assert (
        "members_only" in as_ada.post(f"challenges/{joined}/invitations/", **terms).json()["fields"]
    )
    assert submit(as_ada, f"/challenges/{fresh}/share/", **terms).status_code == 302
    assert [look(as_ada, each)["members_only"] for each in (fresh, joined)] == [True, False]
    assert as_player(di).post(f"challenges/{fresh}/runs/").status_code == 403
