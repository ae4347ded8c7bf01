"""A live race in which each pupil has a puzzle of their own level."""

import pytest

from leaderboard.models import Run
from puzzles import catalogue, registry
from puzzles.models import Reveal
from ratings.models import Race
from rooms.models import Room
from tests.playing import winning_log
from tests.rooms.conftest import Party


def open_by_form(school, **fields):
    page = f"/groups/{school.group.pk}/races/new/"
    response = school.teacher.client.post(page, {"rounds": 1, **fields}, format="multipart")
    assert response.status_code == 302, response.context["terms_form"].errors
    room = Room.objects.first()
    return Party(school.teacher, room.pk, room.pin, school.as_player)


def puzzle_of(party, racer):
    return Run.objects.get(pk=party.run(racer)).puzzle


@pytest.fixture
def race(school):
    """Ana and Bo are at Easy, and Cy at Medium."""
    levels = {f"level-{school.pupils[2].pk}": "medium"}
    party = open_by_form(school, kind="maze", task_level="each", **levels)
    racers = [party.join(each) for each in school.pupils[:3]]
    party.race()
    return party, *racers


def test_each_level_has_one_puzzle_and_all_are_sealed_until_the_round_ends(race):
    party, *racers = race
    anas, bos, cys = (puzzle_of(party, each) for each in racers)
    assert anas == bos != cys
    assert (anas.is_sealed, cys.is_sealed) == (True, True)
    party.post("end")
    for each in (anas, cys):
        each.refresh_from_db()
    assert (anas.is_sealed, cys.is_sealed) == (False, False)


def test_every_level_has_its_progress_place_and_replay_but_nobody_is_rated(school, race):
    party, ana, bo, cy = race
    ana.finish(party.run(ana), winning_log(puzzle_of(party, ana).code))
    for racer in (bo, cy):
        party.move(racer, winning_log(puzzle_of(party, racer).code, 50)[:15])
    assert all(0 < party.column("progress")[name] < 1 for name in ("Bo Ek", "Cy Oz"))
    party.post("end")

    assert party.column("place")["Ana Li"] == 1
    assert school.column("progress")["Cy Oz"] > 0
    assert list(school.column("level").values()) == ["easy", "easy", "medium", None, None]
    replay = party.post("replay", by=bo).json()
    assert (replay["picture"], len(replay["tracks"])) == (None, 3)
    assert {spot for track in replay["tracks"] for *_, spot in track["points"]} == {None}
    assert (Race.objects.count(), Reveal.objects.count()) == (0, 0)


def test_the_stream_brings_nobody_another_levels_puzzle(race):
    party, _, _, cy = race
    events = party.get("events/?once=true", by=cy).getvalue().decode()
    assert "event: start" in events
    assert '"run":null' in events.replace(" ", "")


def test_levels_can_be_set_between_rounds(school):
    ana = school.pupils[0]
    party = school.room(own_levels=True, rounds=2)
    party.join(ana)
    for level in ("medium", "easy"):
        levels = {str(ana.pk): level}
        answer = school.teacher.client.put(
            f"/api/v1/groups/{school.group.pk}/levels/", {"levels": levels}
        )
        assert answer.json()["levels"].items() >= levels.items()
        party.race()
        party.post("end")
        assert school.column("level")["Ana Li"] == level


def test_levels_need_a_group_and_leave_no_one_puzzle_to_show(school):
    refused = school.teacher.post("rooms/", own_levels=True)
    assert list(refused.json()["fields"]) == ["own_levels"]
    refused = school.room(own_levels=True).post("settings", shows_puzzle=True)
    assert list(refused.json()["fields"]) == ["shows_puzzle"]


@pytest.mark.parametrize("level", ["easy", "each"])
@pytest.mark.parametrize("kind", [site.kind.name for site in registry.sites()])
def test_every_kind_can_be_raced_at_a_level_whatever_its_hidden_options_say(school, kind, level):
    party = open_by_form(school, kind=kind, task_level=level, width="junk", level="hard")
    racer = party.join(school.pupils[0])
    party.race()
    assert catalogue.from_stored(puzzle_of(party, racer)).kind.name == kind
    assert Room.objects.get().options.get("level") != "hard"
