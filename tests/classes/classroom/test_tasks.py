import re
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from accounts import cards, groups
from accounts.models import Membership
from accounts.signals import member_joined, member_left
from classes.models import Task
from leaderboard.models import Challenge
from play.players.deletion import delete_account
from tests.schooling import add_pupil, add_teacher


def the_one_tap(school, pupil):
    """Where the large button on a pupil's page leads."""
    found = re.findall(r'class="now"[^>]* (?:href|formaction)="([^"]+)"', school.page(pupil))
    assert len(found) <= 1
    return found[0] if found else None


def test_a_pupil_is_offered_the_live_race_and_else_the_task_that_is_due_first(school):
    ana, client = school.pupils[0], school.as_player(school.pupils[0]).client
    assert the_one_tap(school, ana) is None
    sooner = school.set_task(due=(timezone.now() + timedelta(hours=1)).isoformat())
    later = school.set_task()
    page = client.get(the_one_tap(school, ana), follow=True)
    assert page.context["challenge"].pk == school.part(sooner, ana)["challenge"]
    assert page.context["stage"].view

    party = school.room()
    client.post(the_one_tap(school, ana))
    assert list(party.column("points")) == ["Ana Li"]
    party.race()
    party.finish(school.as_player(ana))
    party.read()
    school.do(sooner, ana)
    assert the_one_tap(school, ana) == f"/tasks/{later['id']}/"
    school.teacher.clock.shift(timedelta(days=1))
    assert the_one_tap(school, ana) is None


def test_a_room_that_would_turn_a_pupil_away_is_not_offered(school):
    ana, bo, cy, *_ = school.pupils
    party = school.room()
    party.join(ana)
    party.post("remove", player=party.read(party.join(bo))["me"]["id"])
    assert the_one_tap(school, bo) is None
    party.post("settings", locked=True)
    assert [the_one_tap(school, each) for each in (ana, cy)] == [f"/rooms/{party.id}/", None]


def test_a_pupil_who_hands_the_tablet_on_is_not_waited_for(school):
    ana, bo, cy, *_ = school.pupils
    party = school.room()
    anas_tablet, bos_tablet = party.join(ana).client, party.join(bo).client
    anas_tablet.post("/accounts/logout/")
    bos_tablet.post(urlsplit(cards.issue(cy, cards.Secret.new()).link).path)
    assert bos_tablet.get("/class/").url == school.group.get_absolute_url()
    assert anas_tablet.get("/class/").url == "/accounts/card/"
    as_cy = party.join(cy)
    party.race()
    party.finish(as_cy)
    assert party.read()["status"] == "over"
    assert party.column("place")["Cy Oz"] == party.read()["racers"] == 1


def test_a_deleted_classs_room_is_not_left_open_to_strangers(school):
    party = school.room()
    groups.disband(school.group.owner, school.group.pk, delete_pupils=True)
    refused = school.as_player(None).post("rooms/join/", id=party.id, nickname="Bo")
    assert refused.json()["code"] == "room_closed"


def test_only_the_teacher_is_shown_who_has_not_begun_a_task(school):
    task = school.set_task()
    part = school.part(task, school.pupils[0])
    assert "Bo Ek" not in school.page(school.pupils[0], f"/challenges/{part['challenge']}/")
    assert "Bo Ek" in school.page(school.group.owner, f"/tasks/{task['id']}/")


def test_each_level_is_one_challenge_for_its_own_pupils_and_levels_are_remembered(school):
    ana, bo, cy, *_ = school.pupils
    task = school.set_task(kind="maze", levels={ana.pk: "medium", bo.pk: "medium"})
    parts = [school.part(task, each) for each in (ana, bo, cy)]
    assert [each["level"] for each in parts] == ["medium", "medium", "easy"]
    assert parts[0]["challenge"] == parts[1]["challenge"] != parts[2]["challenge"]
    assert school.as_player(cy).post(f"challenges/{parts[0]['challenge']}/runs/").status_code == 403
    assert school.as_player(cy).get("challenges/", group=school.group.pk).json()["results"] == []
    assert school.part(school.set_task(kind="maze", task_level="each"), ana)["level"] == "medium"
    assert school.part(school.set_task(kind="maze", task_level="easy"), ana)["level"] == "easy"


@pytest.mark.parametrize("levels", [{}, {"task_level": "each"}])
def test_a_pupil_who_comes_after_a_task_was_set_gets_one_part_of_it(school, levels):
    ended = school.set_task()
    school.teacher.post(f"tasks/{ended['id']}/close/")
    placed = {"levels": {each.pk: "medium" for each in school.pupils}} if levels else {}
    task = school.set_task(**placed)
    flo = add_pupil(school.group, "Flo")
    member_joined.send(Membership, player=flo, group=school.group)
    assert (school.column()["Flo"], school.column(race=1)["Flo"]) == ("not_begun", None)
    assert the_one_tap(school, flo) == f"/tasks/{task['id']}/"
    assert school.do(task, flo)["status"] == "ranked"
    assert (school.column()["Flo"], flo.challenges_received.count()) == ("finished", 1)
    shares = school.part(task, flo)["code"] == school.part(task, school.pupils[0])["code"]
    assert shares == (not levels)
    assert school.as_player(flo).post(f"tasks/{ended['id']}/join/").status_code == 409


def test_a_pupil_who_is_put_back_can_do_the_task(school):
    task, ana = school.set_task(), school.pupils[0]
    member_left.send(Membership, player=ana, group=school.group)
    assert school.do(task, ana)["status"] == "ranked"


def test_the_due_date_is_by_the_teachers_clock(school):
    day = timezone.now().date() + timedelta(days=3)
    fields = {"task_level": "easy", "due": f"{day}T00:30", "utc_offset": "330"}
    address = f"/groups/{school.group.pk}/tasks/new/"
    assert school.teacher.client.post(address, fields, format="multipart").status_code == 302
    task = Task.objects.get()
    assert task.due_at == datetime(day.year, day.month, day.day, tzinfo=UTC) - timedelta(hours=5)
    assert (task.due_in_class.date(), Challenge.objects.get().deadline) == (day, task.due_at)


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"due": "2020-01-01T00:00Z"}, "due"),
        ({"levels": {"999999": "easy"}}, "levels"),
        ({"levels": {"1": "easy"}, "task_level": "hard"}, "levels"),
        ({"homework": True, "podium_only": True}, "podium_only"),
        ({"homework": True, "paper": "papyrus"}, "paper"),
        ({"width": 0}, "width"),
        ({"title": "x" * 81}, "title"),
    ],
)
def test_bad_terms_are_named_and_set_nothing(school, fields, named):
    response = school.try_task(**fields)
    assert (response.status_code, *response.json()["fields"]) == (400, named)
    assert Task.objects.count() == Challenge.objects.count() == 0


def test_a_task_outlasts_the_teacher_who_set_it(school, ben):
    add_teacher(school.group, ben)
    closed, deleted = (school.set_task(by=school.as_player(ben)) for _ in range(2))
    delete_account(ben)
    assert school.do(closed, add_pupil(school.group, "Flo"))["status"] == "ranked"
    assert school.teacher.post(f"tasks/{closed['id']}/close/").status_code == 200
    assert school.teacher.client.delete(f"/api/v1/tasks/{deleted['id']}/").status_code == 204
    ends = [
        (each.is_closed, each.is_cancelled) for each in Challenge.objects.order_by("created_at")
    ]
    assert ends == [(True, False), (True, True)]
    assert school.column()["Flo"] == "finished"
