import threading
from concurrent.futures import ThreadPoolExecutor

from tests.system import journeys
from tests.system.harness import wait_for

PUPILS = 40
# Sessions made directly: hashing 40 passwords would be most of this test's time.
ENROL = f"""
from django.test import Client
from accounts.models import Player
for number in range({PUPILS}):
    client = Client()
    client.force_login(Player.objects.create_user(f"pupil{{number}}"))
    print(client.session.session_key)
"""


def test_40_players_finish_at_once_on_sqlite_during_an_order_of_2000(make_site):
    site = make_site()
    site.serve()
    pupils = []
    for session in site.python(ENROL).split():
        pupils.append(site.guest())
        pupils[-1].session.cookies["sessionid"] = session
    teacher = site.sign_up("teacher")
    together = threading.Barrier(PUPILS, timeout=120)

    def finish(pupil, run):
        together.wait()
        log = journeys.quick_log(journeys.CODE)
        return journeys.ok(pupil.post(f"runs/{run}/finish/", moves=log))["status"]

    with ThreadPoolExecutor(PUPILS) as pool:
        runs = list(pool.map(journeys.start_run, pupils))
        order = journeys.place_order(teacher, count=2000, size=20)
        status = f"print-orders/{order}/"
        wait_for(lambda: teacher.get(status).json()["progress"], "rendering to begin")
        assert list(pool.map(finish, pupils, runs)) == ["ranked"] * PUPILS

    assert journeys.ok(teacher.get(f"leaderboards/{journeys.CODE}/"))["count"] == PUPILS
    assert journeys.count_pages(journeys.download(teacher, order)) == 2000
    assert "locked" not in site.logs
