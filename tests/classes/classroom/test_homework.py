from datetime import UTC, timedelta, timezone
from urllib.parse import urlsplit

import pytest
import zxingcpp
from django.utils import timezone as clocks
from django.utils import translation

from accounts import cards, groups
from classes.models import Assignment
from i18n.dates import local_date
from play.players.deletion import delete_account
from printing.models import PrintOrder
from puzzles import catalogue
from puzzles.models import Reveal
from tests.printing import reading
from tests.printing.conftest import shop, shop_for  # noqa: F401 (fixtures)
from tests.schooling import add_pupil, add_teacher, make_class


def path_of(part):
    return urlsplit(part["url"]).path


def test_each_sheet_has_its_pupils_name_level_and_link_and_the_keys_come_after(school, shop):  # noqa: F811
    school.group, (maria, yana) = make_class(
        school.group.owner, "Мария Иванова", "Яна Ли", language="bg"
    )
    due = (
        (clocks.now() + timedelta(days=3)).astimezone(timezone(timedelta(hours=3))).replace(hour=1)
    )
    task = school.set_task(
        kind="sudoku", homework=True, levels={yana.pk: "medium"}, due=due.isoformat()
    )
    shop.work()
    pdf = shop.fetch(task["order"])
    first, second, *rest = reading.page_texts(pdf)
    with translation.override("bg"):
        day, day_in_utc = (local_date(each, "day and month") for each in (due, due.astimezone(UTC)))
    assert all(each in first for each in ("Мария Иванова", "Лесно", "Домашно", day))
    assert all(each in second for each in ("Яна Ли", "Средно"))
    assert not any(each in first for each in ("Яна", "Отговор", day_in_utc))
    assert all(each in "".join(rest) for each in ("Отговор", "Мария Иванова", "Яна Ли"))
    for page, part in enumerate(task["assignments"]):
        [found] = zxingcpp.read_barcodes(reading.picture(pdf, page, 150))
        assert found.text == part["url"]
    assert not Reveal.objects.filter(player__in=[maria, yana]).exists()


def test_no_two_pupils_share_an_answer_even_among_few_puzzles(school):
    for number in range(25):
        add_pupil(school.group, f"Pupil {number}")
    few = {"homework": True, "width": 4, "height": 4, "algorithm": "cheese"}
    task = school.set_task(**few)
    assert len({catalogue.find(each["code"]).fingerprint for each in task["assignments"]}) == 30
    for number in range(25, 125):
        add_pupil(school.group, f"Pupil {number}")
    refused = school.try_task(**few)
    assert (refused.json()["code"], PrintOrder.objects.count()) == ("cannot_fill", 1)


def test_a_short_word_list_gives_a_whole_class_different_grids(school):
    words = "hedge, A green wall\ngarden, It grows\ngate, The way in\ncentre, The goal\ntree, Tall"
    task = school.set_task(homework=True, kind="crossword", words=words)
    assert len({catalogue.find(each["code"]).fingerprint for each in task["assignments"]}) == 5


def test_a_qr_code_opens_its_puzzle_only_for_its_pupil(school, ben):
    ana, bo, *_ = school.pupils
    task = school.set_task(homework=True)
    anas, bos = school.part(task, ana), school.part(task, bo)
    ana.username = cards.new_login()
    ana.save()
    card = cards.issue(ana, cards.Secret.new())
    tablet = school.as_player(bo).client

    wrong = tablet.get(path_of(anas))
    assert wrong.status_code == 403
    assert f'href="/tasks/{task["id"]}/"' in wrong.content.decode()
    assert tablet.get(f"/tasks/{task['id']}/").url == path_of(bos)

    page = tablet.post(
        "/accounts/logout/", {"next": path_of(anas)}, format="multipart", follow=True
    )
    assert "Ana" not in page.content.decode()
    fields = {"login": ana.username, "password": card.password}
    page = tablet.post(page.redirect_chain[-1][0], fields, format="multipart", follow=True)
    assert page.context["stage"].code == anas["code"]

    outside = school.as_player(ben).client.get(path_of(anas))
    assert outside.status_code == 403
    assert not any(each in outside.content.decode() for each in ("Ana", task["id"], anas["code"]))


def test_homework_reaches_the_grid_on_time_or_late(school):
    ana, bo, *_ = school.pupils
    task = school.set_task(homework=True)
    school.do(task, ana, gap_ms=400)
    school.teacher.clock.shift(timedelta(days=2))
    assert f'href="/tasks/{task["id"]}/"' in school.page(bo)
    for pupil in (ana, bo):
        school.do(task, pupil)
    assert list(school.column().values())[:3] == ["finished", "finished", "not_begun"]
    assert list(school.column("is_late").values())[:2] == [False, True]


def test_printing_again_keeps_the_puzzles_and_adds_a_newcomers(school):
    task = school.set_task(homework=True)
    add_pupil(school.group, "Flo")
    again = school.teacher.post(f"tasks/{task['id']}/print/").json()
    first, second = (PrintOrder.objects.get(pk=each["order"]).codes for each in (task, again))
    assert second[:5] == first
    assert second[5:] == [Assignment.objects.get(player__real_name="Flo").code]


@pytest.mark.parametrize("gone", ["pupil", "task", "class", "owner"])
def test_no_order_keeps_a_name_that_was_erased(school, ada, ben, gone):
    add_teacher(school.group, ben)
    task = school.set_task(homework=True)
    school.as_player(ben).post(f"tasks/{task['id']}/print/")
    assert PrintOrder.objects.count() == 2
    {
        "pupil": lambda: delete_account(school.pupils[0]),
        "task": lambda: school.teacher.client.delete(f"/api/v1/tasks/{task['id']}/"),
        "class": lambda: groups.owned(ada, school.group.pk).delete(),
        "owner": lambda: delete_account(ada),
    }[gone]()
    assert not PrintOrder.objects.exists()
