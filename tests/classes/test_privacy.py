"""What pupils do changes nothing that a stranger sees, and no stranger can reach them."""

from datetime import UTC, datetime

import pytest

from accounts import addresses, friends, groups, inbox
from accounts.models import OutgoingMail
from leaderboard import bands, featured, moderation
from leaderboard.models import Challenge, TimeBand
from play.models import Listing
from ratings import settling
from rooms.models import Room
from tests.challenging import (
    DAY,
    HOUR,
    begin,
    create,
    create_sealed,
    enter,
    inbox_of,
    look,
    names,
    race,
    refusal,
    win,
)
from tests.playing import MAZE
from tests.ratings.conftest import points, ratings
from tests.rooms.conftest import party_of
from tests.schooling import add_teacher, make_class

__all__ = ["party_of"]

MIRA, NOOR = "Mira Petrova", "Noor Haddad"


@pytest.fixture
def class_(ada, clock):
    clock.move_to(datetime(2020, 3, 10, 12, tzinfo=UTC))
    return make_class(ada, MIRA, NOOR)[0]


@pytest.fixture
def mira(class_):
    return class_.pupils.get(real_name=MIRA)


@pytest.fixture
def as_mira(as_player, mira):
    return as_player(mira)


@pytest.fixture
def as_noor(as_player, class_):
    return as_player(class_.pupils.get(real_name=NOOR))


@pytest.fixture
def as_ben(as_player, class_, ben):
    return as_player(ben)


def ranks(board):
    return [(row["rank"], row["player"]) for row in board["results"]]


def sign_in(who, pupil):
    """In the browser in which they have been playing as a guest."""
    who.client.force_login(pupil)


@pytest.mark.parametrize("long_board", [2000, 1], ids=["counted", "banded"])
def test_pupils_rank_in_their_class_and_leave_no_gap_in_public(
    class_, mira, as_mira, as_noor, as_ben, as_player, make_player, monkeypatch, long_board
):
    monkeypatch.setattr(bands, "LONG_BOARD", long_board)
    groups.join(joiner := make_player("joiner"), class_)
    as_ben.play(gap_ms=110)
    racers = [(as_mira, 120), (as_player(joiner), 130), (as_noor, 140), (as_mira, 100)]
    assert [who.play(gap_ms=gap_ms)["rank"] for who, gap_ms in racers] == [1, 2, 3, 1]
    assert ranks(as_noor.board()) == [(1, MIRA), (2, "joiner"), (3, NOOR)]
    assert as_mira.board(scope="all")["me"] is None
    moderation.suspend(mira)
    assert ranks(as_noor.board()) == [(1, "joiner"), (2, NOOR)]
    moderation.lift_suspension(mira)
    assert as_noor.board()["me"]["rank"] == 3
    for board in as_ben.board(), as_noor.board(scope="all"):
        assert (board["count"], ranks(board)) == (2, [(1, "ben"), (2, "joiner")])
    assert sum(TimeBand.objects.values_list("players", flat=True)) == (2 if long_board == 1 else 0)


def test_namesakes_each_find_their_own_row(ada, as_player):
    twins = make_class(ada, MIRA, MIRA)[1]
    for gap_ms, twin in zip((100, 150), twins, strict=True):
        as_player(twin).play(gap_ms=gap_ms)
    assert [as_player(twin).board()["me"]["rank"] for twin in twins] == [1, 2]
    page = as_player(twins[1]).client.get(f"/play/{MAZE}/board/").text
    assert page.count("(me)") == 1
    assert all(twin.get_absolute_url() in page for twin in twins)


def test_a_pupils_time_renews_the_classs_board_and_not_the_public_one(
    class_, as_ada, as_mira, as_noor, as_ben
):
    def status(who, query, tag):
        return who.client.get(f"{path}{query}", headers={"If-None-Match": tag}).status_code

    path = f"/api/v1/leaderboards/{MAZE}/"
    readers = [(as_ben, ""), (as_ada, f"?scope={class_.scope}"), (as_noor, "")]
    tags = [(who, query, who.client.get(path + query)["ETag"]) for who, query in readers]
    assert [status(*each) for each in tags[:2]] == [304, 304]
    as_mira.play()
    assert [status(*each) for each in tags] == [304, 200, 200]


def test_no_public_count_or_list_includes_a_pupil(as_mira, as_ben, clock):
    as_mira.play(featured.today()[0].code)
    win(as_mira, begin(as_mira, "daily/maze/runs/"))
    assert {row["players"] for row in as_ben.get("featured/").json()["results"]} == {0}
    assert "No times here yet" in as_ben.client.get("/explore/recent/").text
    for path in "popular/", "weekly/", "daily/maze/":
        assert as_ben.get(path).json()["count"] == 0
    assert points(as_mira) == {MIRA: 15}
    clock.shift(7 * DAY)
    assert "0 players" in as_ben.client.get("/daily/maze/archive/").text
    assert as_ben.get("weekly/winners/").json()["results"] == []
    assert as_mira.get("weekly/winners/").json()["results"][0]["winners"][0]["player"] == MIRA


@pytest.mark.parametrize("sort", ["daily", "challenge"])
def test_strangers_get_the_points_and_ratings_of_a_race_without_pupils(
    class_, as_ada, as_mira, as_noor, as_ben, as_player, make_player, clock, sort
):
    def contest(*racers):
        challenge = create_sealed(as_ada, group=class_.pk) if sort == "challenge" else None
        path = f"challenges/{challenge}/runs/" if challenge else "daily/maze/runs/"
        for place, who in enumerate(racers):
            win(who, begin(who, path), 100 + 50 * place)
        if challenge:
            as_ada.post(f"challenges/{challenge}/close/")
        clock.shift(DAY)

    as_cy, as_di, as_ed = (as_player(make_player(name)) for name in ("cy", "di", "ed"))
    contest(as_mira, as_ben, as_noor, as_cy)
    contest(as_di, as_ed)
    for table in points(as_ben), ratings(as_ben):
        assert table.keys() == {"ben", "cy", "di", "ed"}
        assert table["ben"] == table["di"] > table["cy"] == table["ed"]
    assert list(ratings(as_mira).items()) == [(MIRA, table["ben"]), (NOOR, table["cy"])]


def test_each_side_of_a_classs_challenge_has_its_own_standings(
    class_, ada, ben, mira, as_ada, as_mira, as_ben
):
    challenge = create_sealed(as_ada, group=class_.pk, title="Friday")
    race(as_mira, challenge)
    race(as_ben, challenge, 200)
    for _ in "sealed", "over":
        assert ranks(look(as_ada, challenge)) == [(1, MIRA), (2, "ben")]
        outside = look(as_ben, challenge)
        assert (outside["count"], ranks(outside), outside["invitees"]) == (1, [(1, "ben")], [])
        as_ada.post(f"challenges/{challenge}/close/")
    assert [look(who, challenge)["winner"]["player"] for who in (as_ada, as_ben)] == [MIRA, "ben"]
    assert inbox_of(ada)[-1].startswith(f"{MIRA} won")
    assert inbox_of(ben) == ["“Friday” is over"]

    waiting = inbox_of(mira)
    rematch = as_ben.post(f"challenges/{challenge}/rematch/")
    assert rematch.status_code == 403
    Challenge.objects.update(creator=None)
    rematch = as_ben.post(f"challenges/{challenge}/rematch/").json()
    assert (rematch["group"], inbox_of(mira)) == (None, waiting)
    assert as_mira.post(f"challenges/{rematch['id']}/runs/").status_code == 403


def test_nobody_befriends_a_pupil_and_only_a_teacher_invites_one(
    class_, ben, mira, as_ada, as_ben, as_player, make_player
):
    room = as_ben.post("rooms/", kind="maze").json()["id"]
    for path, field in (
        ("friends/", "name"),
        ("blocks/", "name"),
        ("challenges/", "invite"),
        (f"rooms/{room}/invite/", "invite"),
    ):
        answers = []
        for name in mira.username, "nobody0000":
            body = {"name": name} if field == "name" else {"invite": [name]}
            response = as_ben.post(path, **body, **{"code": MAZE} if path == "challenges/" else {})
            answers.append((response.status_code, response.text.replace(name, "")))
        assert answers[0] == answers[1], "a pupil must look like nobody"
        assert answers[0][0] == 400
    assert as_ben.post(f"invitations/{mira.invitation_key}/").status_code == 404
    inbox.notify([mira], sender=ben, text="says hello", url="/")
    groups.join(ben, class_)
    assert "teacher" in as_ben.post("challenges/", code=MAZE, invite=[mira.username]).text
    assert (inbox_of(mira), list(friends.asking(mira))) == ([], [])
    challenge = create(as_ada, code=MAZE, invite=[mira.username])
    assert race(as_player(mira), challenge)["status"] == "ranked"
    assert names(look(as_ada, challenge)) == [MIRA]
    head, _, body = as_ada.client.get(f"/challenges/{challenge}/").text.partition("</head>")
    assert (MIRA in head, MIRA in body) == (False, True)


def test_a_pupil_cannot_list_a_puzzle_and_is_offered_nothing_to_share(as_ada, as_mira):
    for who, status in (as_mira, 403), (as_ada, 302):
        code = who.post("puzzles/", kind="maze", shape_text="M").json()["code"]
        listing = who.client.post(f"/play/{code}/listing/", {"listed": "true"}, format="multipart")
        assert listing.status_code == status
        assert Listing.objects.exists() == (who is as_ada)
        result = who.client.get(f"/runs/{who.play()['id']}/result/").text
        assert {text in result for text in ("Share my time", "Challenge a friend")} == {
            who is as_ada
        }
    assert as_mira.get("me/").json()["invitation"] is None
    assert "Pupils cannot host" in as_mira.client.get("/rooms/new/").text


def test_no_mail_holds_a_pupils_name(settings, class_, ada, ben, as_ada, as_mira, as_ben):
    settings.HAS_MAIL_SERVER = True
    ada.email = "ada@example.org"
    ada.save()
    addresses.choose_email(ada, wanted=True)
    challenge = create(as_ada, code=MAZE, group=class_.pk)
    for who, gap_ms in (as_ada, 300), (as_mira, 100), (as_ben, 200):
        race(who, challenge, gap_ms)
    assert [line.split()[0] for line in inbox_of(ada)] == ["Mira", "ben"]
    assert [mail.subject.split()[1] for mail in OutgoingMail.objects.all()] == ["ben"]


def test_a_teacher_watches_any_run_of_a_pupil_and_a_classmate_a_ranked_one(
    as_ada, as_mira, as_noor
):
    held = as_mira.play(gap_ms=1)
    assert held["status"] == "held"
    assert [who.post(f"runs/{held['id']}/replay/").status_code for who in (as_ada, as_noor)] == [
        200,
        404,
    ]


def test_a_guest_who_signs_in_as_a_pupil_leaves_strangers_races_behind(
    mira, ben, as_ben, as_player, party_of
):
    party, theirs = party_of(host_plays=True), create(as_ben, code=MAZE)
    guest = party.join("Bo")
    party.race()
    party.finish(guest)
    party.finish(party.host, gap_ms=400)
    assert party.read()["status"] == "results"
    race(guest, theirs)
    sent, before = create(guest, code=MAZE), points(as_ben)
    sign_in(guest, mira)

    assert names(guest.board()) == [MIRA]
    assert guest.get("challenges/").json()["count"] == 0
    assert party.get(by=guest).status_code == 404
    assert party.column("has_left") == {"Bo": True, "ada": False}
    assert settling.settle(60)
    assert points(as_ben) == before == {"ada": 1}
    for challenge in theirs, sent:
        shown = look(as_ben, challenge)
        assert (shown["results"], shown["players"][1:], shown["to_beat"]) == ([], [], None)
    assert shown["creator"] is None
    assert guest.post(f"challenges/{sent}/claim/").status_code == 403


def test_a_pupil_who_finishes_a_lapsed_guests_run_is_not_in_its_challenge(
    ben, mira, as_ben, as_player, clock
):
    challenge, guest = create(as_ben, code=MAZE, title="Hello"), as_player()
    run = enter(guest, challenge)
    guest.post(f"runs/{run}/start/")
    clock.shift(HOUR)
    sign_in(guest, mira)
    assert win(guest, run)["status"] == "ranked"
    race(as_ben, challenge, 200)
    as_ben.post(f"challenges/{challenge}/close/")
    assert (inbox_of(ben)[0][:7], inbox_of(mira)) == ("You won", [])


def test_a_teachers_room_becomes_the_classs_once_nobody_else_is_in_it(
    class_, mira, as_mira, as_ben, as_player, party_of
):
    party = party_of()
    guest = party.join("Bo")
    assert refusal(as_mira.post("rooms/join/", pin=party.pin)) == (403, "class_only")
    assert party.post("invite", group=class_.pk).status_code == 400
    assert (Room.objects.get().group, inbox_of(mira)) == (None, [])
    party.post("leave", by=guest)
    party.join(mira)
    for outsider in guest, as_ben:
        assert refusal(outsider.post("rooms/join/", pin=party.pin)) == (403, "class_only")
    assert party.post("invite", invite=["ben"]).status_code == 400
    mira.real_name = "Mira P."
    mira.save()
    assert list(party.column("rank")) == ["Mira P."]
    strangers = as_ben.post("rooms/", kind="maze").json()["pin"]
    assert refusal(as_mira.post("rooms/join/", pin=strangers)) == (403, "class_only")


def test_a_room_never_passes_to_a_pupil(class_, ada, mira, party_of):
    party = party_of(group=class_.pk)
    as_mira = party.join(mira)
    assert party.column("is_pupil") == {MIRA: True}
    moderation.suspend(ada)
    assert party.read(by=as_mira)["closed"]


def test_a_teacher_who_leaves_the_class_leaves_its_room_to_the_owner(
    class_, ada, ben, mira, as_ben, party_of
):
    add_teacher(class_, ben)
    party = party_of(group=class_.pk)
    party.join(mira)
    party.post("host", player=party.read(by=party.join(ben))["me"]["id"])
    groups.remove_member(ben, class_.pk, ben)
    assert party.get(by=as_ben).status_code == 404
    assert party.read()["host"] == "ada"
    assert party.column("has_left") == {MIRA: False, "ada": False}


def test_a_teacher_who_leaves_the_class_loses_its_homework(class_, ada, ben, as_ada, as_ben):
    add_teacher(class_, ben)
    terms = {"kind": "maze", "width": 4, "height": 4, "due": "2020-03-12T12:00", "homework": True}
    for teacher in as_ada, as_ben:
        assert teacher.post(f"groups/{class_.pk}/tasks/", **terms).status_code == 201
    assert as_ben.post("print-orders/", count=1).status_code == 202
    assert ben.print_orders.count() == 2
    groups.remove_member(ada, class_.pk, ben)
    assert (ada.print_orders.count(), ben.print_orders.count()) == (1, 1)
