import csv
from datetime import timedelta
from io import BytesIO, StringIO
from operator import le

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from accounts import groups
from classes.models import Assignment, Task
from leaderboard.cleanup import remove_abandoned_runs
from leaderboard.models import Challenge, Entry, Run
from play.players.deletion import delete_account
from puzzles import catalogue
from rooms import tasks
from rooms.models import Member, Racer, Room, Round
from tests.playing import MAZE, winning_log
from tests.schooling import add_pupil, add_teacher


def download(school, extension, group=None, **query):
    response = school.teacher.get(
        f"groups/{(group or school.group).pk}/results/{extension}/", **query
    )
    assert response.status_code == 200
    assert (extension == "csv") == (response["Content-Type"] == "text/csv; charset=utf-8")
    return response.getvalue()


def csv_rows(school, group=None, **query):
    return list(csv.reader(StringIO(download(school, "csv", group, **query).decode("utf-8-sig"))))


def test_a_task_shows_how_far_each_pupil_has_got(school):
    ana, bo, cy, di, _ = school.pupils
    task = school.set_task()
    school.begin(task, di)
    school.teacher.clock.shift(timedelta(hours=2))
    school.do(task, ana, gap_ms=400)
    best = school.do(task, ana, gap_ms=200)
    for playing in (ana, bo):
        school.begin(task, playing)
    school.as_player(cy).post(f"puzzles/{school.part(task, cy)['code']}/solution/")
    school.do(task, cy)
    states = ["finished", "playing", "unranked", "unfinished", "not_begun"]
    assert list(school.column().values()) == states
    assert school.column("time_ms")["Ana Li"] == best["time_ms"]
    replays = [run for run in school.column("run").values() if run]
    assert [school.teacher.client.get(f"/runs/{run}/").status_code for run in replays] == [200, 200]
    page = school.teacher.client.get(f"/groups/{school.group.pk}/results/").content.decode()
    assert all(f'href="/runs/{run}/"' in page for run in replays)


def test_a_second_go_at_a_puzzle_that_ranks_once_does_not_replace_the_first(school):
    task, ana = school.set_task(kind="sudoku", task_level="easy"), school.pupils[0]
    first, second = (school.do(task, ana, gap_ms) for gap_ms in (2000, 1000))
    assert school.column("time_ms")["Ana Li"] == first["time_ms"] > second["time_ms"]


def test_a_rooms_results_outlast_its_clean_up_and_its_host(school, ben):
    add_teacher(school.group, ben)
    party = school.room(by=school.as_player(ben))
    quick, slow, _ = map(party.join, school.pupils[:3])
    party.race()
    party.move(slow, party.log()[:3])
    time_ms = party.finish(quick)["time_ms"]
    assert list(school.column().values())[:3] == ["finished", "playing", "not_begun"]
    assert not any(school.column("run").values())
    progress = school.column("progress")["Bo Ek"]

    school.teacher.clock.shift(timedelta(days=12))
    tasks.sweep()
    delete_account(ben)
    school.teacher.clock.shift(timedelta(days=20))
    assert remove_abandoned_runs() == 2
    school.teacher = school.as_player(school.group.owner)
    assert list(school.column().values()) == ["finished", "unfinished", *["not_begun"] * 3]
    assert school.column("time_ms")["Ana Li"] == time_ms
    assert school.column("progress")["Bo Ek"] == progress > 0
    assert "Ana Li" in school.page(school.group.owner, f"/rooms/{party.id}/results/")


def test_names_are_text_in_both_files_and_times_are_numbers(school):
    twin = add_pupil(school.group, "Bo Ek")
    for name in ("=1+1", "007", "Fay\uffff"):
        add_pupil(school.group, name)
    time_ms = school.do(school.set_task(title="=Monday"), school.pupils[0])["time_ms"]
    header, *rows = csv_rows(school, utc_offset=-90)
    set_at = Task.objects.get().created_at - timedelta(minutes=90)
    assert header[1].startswith("'=Monday")
    assert header[1].endswith(f"{set_at:%H:%M})")
    cells = {name: cell for name, cell, _ in rows}
    assert cells.items() >= {"'=1+1": "Not begun", "Ana Li": f"{time_ms / 1000:.3f}"}.items()
    assert (len(rows), rows[-1], header[-1]) == (10, ["ada", "", "ada"], "Login")
    assert [name for name, _, _ in rows].count("Bo Ek") == 2
    assert ["Bo Ek", "Not begun", twin.username] in rows

    sheet = load_workbook(BytesIO(download(school, "xlsx"))).active
    assert {cell.data_type for cell in (*sheet["A"], *sheet[1])} == {"s"}
    values = {name: value for name, value, _ in sheet.values}
    assert (values["=1+1"], values["007"]) == ("Not begun", "Not begun")
    assert "Fay\ufffd" in values
    assert values["Ana Li"] == time_ms / 1000


def test_a_group_without_pupils_has_a_row_for_every_member(school, ada, ben):
    club, as_ben = groups.create(ada, "Club"), school.as_player(ben)
    groups.join(ben, club)
    assert csv_rows(school, club) == [["Name"], ["ada"], ["ben"]]
    challenge = school.teacher.post("challenges/", code=MAZE, group=club.pk).json()["id"]
    run = as_ben.post(f"challenges/{challenge}/runs/").json()["id"]
    as_ben.post(f"runs/{run}/start/")
    time_ms = as_ben.finish(run, winning_log())["time_ms"]
    assert csv_rows(school, club)[1:] == [["ada", "Not begun"], ["ben", f"{time_ms / 1000:.3f}"]]
    assert as_ben.get(f"groups/{club.pk}/results/csv/").status_code == 403


def fill(group, each_sort):
    """That many tasks, homeworks, challenges and rounds, all finished by every pupil."""
    pupils, now = list(group.pupils.all()), timezone.now()
    stored = catalogue.store(catalogue.find(MAZE))
    times = {"deadline": now, "closes_at": now, "ended_at": now}
    room = Room.objects.create(
        host=group.owner, group=group, kind="maze", options={}, round_count=1, time_limit=60
    )
    members = Member.objects.bulk_create(Member(room=room, player=each) for each in pupils)
    for number in range(each_sort):
        won = {"puzzle": stored, "won": True, "status": "ranked", "time_ms": 9, "finished_at": now}
        runs = Run.objects.bulk_create(Run(player=each, **won) for each in pupils)
        for is_assigned in (False, True):
            challenge = Challenge.objects.create(
                mode="open",
                kind="maze",
                puzzle=stored,
                group=group,
                is_assigned=is_assigned,
                **times,
            )
            Entry.objects.bulk_create(Entry(challenge=challenge, run=run) for run in runs)
        for through in (challenge, None):
            task = group.tasks.create(
                kind="maze", options={}, due_at=now, utc_offset=0, is_homework=not through
            )
            code = MAZE if through or number == 0 else f"b6x6-n{number}"
            Assignment.objects.bulk_create(
                Assignment(task=task, player=each, code=code, challenge=through) for each in pupils
            )
        round_ = Round.objects.create(
            room=room, game=1, number=number, puzzle=stored, starts_at=now, ends_at=now
        )
        Racer.objects.bulk_create(
            Racer(round=round_, member=member, run=run, is_done=True)
            for member, run in zip(members, runs, strict=True)
        )


def test_forty_pupils_by_a_hundred_races_take_no_more_queries_than_five_by_four(school):
    def count_queries():
        counts = []
        for view in ("", "print/", "csv/"):
            with CaptureQueriesContext(connection) as queries:
                response = school.teacher.client.get(f"/groups/{school.group.pk}/results/{view}")
            assert response.status_code == 200
            counts.append(len(queries))
        return counts

    fill(school.group, 1)
    few = count_queries()
    for number in range(35):
        add_pupil(school.group, f"Pupil {number}")
    fill(school.group, 24)
    assert all(map(le, count_queries(), few))
    header, *rows = csv_rows(school)
    assert (len(header), len(rows)) == (101, 41)
    assert rows[0].count("0.009") > 75
