import pytest

from accounts import groups
from accounts.models import Block, Friendship
from leaderboard.challenges import creating
from tests.challenging import (
    create,
    create_sealed,
    inbox_of,
    look,
    names,
    race,
    refusal,
    secret_code,
    submit,
)
from tests.playing import MAZE


def befriend(one, other):
    Friendship.objects.create(player=one, friend=other)
    Friendship.objects.create(player=other, friend=one)


def listed(who):
    return [row["id"] for row in who.get("challenges/").json()["results"]]


def test_an_invitee_is_told_once_however_their_name_was_typed(as_ada, as_ben, as_cy, ben):
    challenge = create_sealed(as_ada, invite=["BEN", " @ben ", "ada"])
    assert as_ada.post(f"challenges/{challenge}/invitations/", invite=["ben"]).status_code == 200
    assert inbox_of(ben) == ["ada challenged you to a sealed race (Maze)"]
    assert ben.notices.get().url == f"/challenges/{challenge}/"
    assert look(as_ben, challenge)["invitees"] == ["ben"]
    assert (listed(as_ada), listed(as_ben), listed(as_cy)) == ([challenge], [challenge], [])


def test_a_player_who_has_blocked_the_sender_hears_nothing(as_ada, as_ben, ada, ben):
    Block.objects.create(player=ben, blocked=ada)
    create(as_ada, code=MAZE, invite=["ben"])
    assert (inbox_of(ben), listed(as_ben)) == ([], [])


def test_only_the_creator_invites_and_only_while_it_is_running(as_ada, as_ben, cy):
    challenge = create_sealed(as_ada, invite=["ben"])
    path = f"challenges/{challenge}/invitations/"
    assert refusal(as_ben.post(path, invite=["cy"])) == (403, "permission_denied")
    race(as_ada, challenge)
    race(as_ben, challenge)
    assert refusal(as_ada.post(path, invite=["cy"])) == (409, "challenge_closed")
    assert inbox_of(cy) == []


def test_a_guest_cannot_invite_by_name(as_player, ben):
    assert as_player().post("challenges/", code=MAZE, invite=["ben"]).status_code == 401


def test_an_owner_challenges_the_whole_group_and_a_member_cannot(as_ada, as_ben, ada, ben, cy):
    group = groups.create(ada, "Year 5")
    groups.join(ben, group)
    groups.join(cy, group)
    challenge = create_sealed(as_ada, group=group.pk)
    assert look(as_ada, challenge)["invitees"] == ["ben", "cy"]
    assert len(inbox_of(ben)) == len(inbox_of(cy)) == 1
    assert "group" in as_ben.post("challenges/", code=MAZE, group=group.pk).json()["fields"]


def test_results_have_a_friends_view(as_ada, as_ben, as_cy, as_player, ada, ben):
    befriend(ada, ben)
    challenge = create(as_ada, code=MAZE)
    race(as_cy, challenge, 100)
    race(as_ben, challenge, 200)
    assert names(look(as_ada, challenge, scope="friends")) == ["ben"]
    assert as_player().get(f"challenges/{challenge}/", scope="friends").status_code == 401
    assert as_ada.get(f"challenges/{challenge}/", scope="enemies").status_code == 400


def test_the_creator_hears_the_first_time_that_someone_beats_them(as_ada, as_ben, ada):
    as_ada.play(gap_ms=200)
    challenge = create(as_ada, code=MAZE)
    race(as_ben, challenge, 300)
    assert inbox_of(ada) == []
    race(as_ben, challenge, 150)
    ada.notices.update(is_read=True)
    race(as_ben, challenge, 100)
    assert inbox_of(ada) == ["ben beat your time in a challenge (Maze)"]


def test_a_friend_hears_once_with_or_without_a_seal(as_ada, as_ben, ada, ben):
    befriend(ada, ben)
    for challenge in create(as_ada, code=MAZE), create_sealed(as_ben):
        race(as_ada, challenge, 200)
        race(as_ben, challenge, 100)
    assert inbox_of(ada) == [
        f"ben beat your time on {MAZE}",
        "ben beat your time in a challenge (Maze)",
    ]


def test_both_players_land_in_the_same_rematch(as_ada, as_ben, as_cy, ada):
    challenge = create(as_ada, code=MAZE)
    race(as_ben, challenge)
    path = f"challenges/{challenge}/rematch/"
    again = as_ben.post(path).json()
    assert (again["mode"], again["invitees"]) == ("open", ["ada"])
    assert again["code"].startswith("b6x6-")
    assert again["code"] != MAZE
    assert inbox_of(ada) == ["ben challenged you to a rematch (Maze)"]
    assert as_ada.post(path).json()["id"] == again["id"]
    assert refusal(as_cy.post(path)) == (403, "permission_denied")


def test_there_is_a_daily_limit_on_filling_inboxes(as_ada, ben, monkeypatch):
    monkeypatch.setattr(creating, "MAX_INVITING_A_DAY", 1)
    create(as_ada, code=MAZE, invite=["ben"])
    assert refusal(as_ada.post("challenges/", code=MAZE, invite=["ben"])) == (429, "limit_reached")
    create(as_ada, code=MAZE)


def test_the_limit_holds_for_invitations_that_are_added_later(as_ada, ben, year_5, monkeypatch):
    monkeypatch.setattr(creating, "MAX_INVITING_A_DAY", 1)
    first = create(as_ada, code=MAZE)
    assert as_ada.post(f"challenges/{first}/invitations/", invite=["cy"]).status_code == 200
    second = create(as_ada, code=MAZE)
    for whom in {"invite": ["ben"]}, {"group": year_5.pk}:
        refused = as_ada.post(f"challenges/{second}/invitations/", **whom)
        assert refusal(refused) == (429, "limit_reached")
    assert "Try tomorrow" in submit(as_ada, f"/challenges/{second}/share/", invite="ben").text
    assert inbox_of(ben) == []


@pytest.mark.parametrize("friends", [False, True])
@pytest.mark.parametrize("mode", ["open", "sealed"])
def test_a_creator_is_always_told_when_beaten(as_ada, as_ben, ada, ben, mode, friends):
    """Even when their record on the puzzle's own board, set outside the challenge, stands."""
    if friends:
        befriend(ada, ben)
    challenge = create_sealed(as_ada, mode=mode)
    race(as_ada, challenge, 300)
    if mode == "open":
        as_ada.play(secret_code(challenge), gap_ms=100)
    race(as_ben, challenge, 200)
    assert inbox_of(ada) == ["ben beat your time in a challenge (Maze)"]


def test_a_creator_is_told_when_a_guest_beats_them(as_ada, as_player, ada):
    as_ada.play(gap_ms=200)
    race(as_player(), create(as_ada, code=MAZE, title="Friday"))
    assert inbox_of(ada) == ["A guest beat your time in “Friday”"]
