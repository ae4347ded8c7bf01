"""Ed is last and Di fourth. Ed may know that Di is in the class, but not how she did."""

import json

import pytest

import ratings.tasks
from leaderboard.models import Run
from puzzles.templatetags.puzzles import duration
from ratings.models import Race
from tests.schooling import add_teacher

GAPS_MS = [211, 307, 401, 503, 601]


def secrets_of(result):
    return [result["id"], f'"time_ms":{result["time_ms"]}', duration(result["time_ms"])]


def leaks(school, reader, addresses, result):
    texts = {each: school.page(reader, each).replace('": ', '":') for each in addresses}
    return [each for each, text in texts.items() if any(s in text for s in secrets_of(result))]


def of_the_puzzle(school, code, results):
    di, own = school.pupils[3], results[4]["id"]
    scoped = [f"/api/v1/leaderboards/{code}/", f"/play/{code}/", f"/runs/{own}/race/"]
    return [
        *(f"{each}?scope={scope}" for each in scoped for scope in ("", "all", school.group.scope)),
        f"/players/{di.username}/",
        f"/api/v1/players/{di.username}/",
        f"/api/v1/players/{di.username}/bests/",
        f"/runs/{own}/result/",
        "/",
        "/inbox/",
        school.group.get_absolute_url(),
    ]


def check_replays(school, results, *, hidden):
    as_ed = school.as_player(school.pupils[4])
    seen = [as_ed.client.get(f"/runs/{each['id']}/").status_code for each in results]
    assert seen == [200, 200, 200, 404 if hidden else 200, 200]
    assert as_ed.post(f"runs/{results[3]['id']}/replay/").status_code == seen[3]
    assert school.teacher.client.get(f"/runs/{results[3]['id']}/").status_code == 200


@pytest.mark.parametrize("hidden", [True, False])
def test_a_task(school, ben, hidden):
    add_teacher(school.group, ben)
    task, ed = school.set_task(podium_only=hidden), school.pupils[4]
    results = [school.do(task, *each) for each in zip(school.pupils, GAPS_MS, strict=True)]
    part = school.part(task, ed)
    own = [f"{root}/challenges/{part['challenge']}/" for root in ("", "/api/v1")]
    addresses = [*own, *of_the_puzzle(school, part["code"], results)]
    for _ in ("running", "over"):
        found = leaks(school, ed, addresses, results[3])
        assert (
            found == [] if hidden else {*own, f"/players/{school.pupils[3].username}/"} < {*found}
        )
        school.teacher.post(f"tasks/{task['id']}/close/")
    shown = json.loads(school.page(ed, own[1]))
    assert [row["rank"] for row in shown["results"]] == (
        [1, 2, 3, 5] if hidden else [1, 2, 3, 4, 5]
    )
    assert len(shown["players"]) == (1 if hidden else 5)
    assert leaks(school, ben, own, results[3]) == own
    check_replays(school, results, hidden=hidden)
    assert Race.objects.exists() != hidden


@pytest.mark.parametrize("hidden", [True, False])
def test_a_room(school, hidden):
    party, ed = school.room(podium_only=hidden), school.pupils[4]
    racers = [party.join(each) for each in reversed(school.pupils)][::-1]
    party.race()
    results = [party.finish(racer, after_s=6, gap_ms=60) for racer in racers[:4]]
    own = [
        f"/api/v1/rooms/{party.id}/events/?once=1",
        f"/api/v1/rooms/{party.id}/",
        f"/rooms/{party.id}/",
    ]
    assert leaks(school, ed, own, results[3]) == ([] if hidden else own)
    assert leaks(school, ed, own, results[2]) == own

    results.append(party.finish(racers[4], after_s=6, gap_ms=60))
    party.read()
    ratings.tasks.settle()
    own.append(f"/rooms/{party.id}/results/")
    code = Run.objects.get(pk=results[0]["id"]).puzzle.code
    found = leaks(school, ed, [*own, *of_the_puzzle(school, code, results)], results[3])
    assert found == [] if hidden else {*own} < {*found}
    assert leaks(school, ed, own, results[4]) == leaks(school, ed, own, results[2]) == own
    assert leaks(school, school.group.owner, own, results[3]) == own
    players = party.read(racers[4])["players"]
    assert [each["points"] for each in players] == (
        [5, 4, 3, 1, None] if hidden else [5, 4, 3, 2, 1]
    )
    assert len(party.post("replay", by=racers[4]).json()["tracks"]) == (4 if hidden else 5)
    check_replays(school, results, hidden=hidden)
    assert Race.objects.exists() != hidden
    assert school.column("time_ms")["Di Ng"] == results[3]["time_ms"]


def test_a_room_needs_a_group_to_hide_results_from(as_ada):
    assert as_ada.post("rooms/", podium_only=True).json()["fields"].keys() == {"podium_only"}
