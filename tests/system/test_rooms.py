"""Rooms as real processes: on one machine, on two, through nginx, and through faults."""

import time

import pytest

from tests.system.harness import Visitor, free_port
from tests.system.harness.nginx import Nginx
from tests.system.journeys import ok
from tests.system.rooms import SMALL_MAZE, Events, log_for


def joined(guest, room, nickname):
    ok(guest.post("rooms/join/", pin=room["pin"], nickname=nickname))
    return guest


def events_of(visitor, room):
    return Events(visitor, f"rooms/{room['id']}/events/")


def report(racer, run, first, last):
    moves = log_for(run)[first:last]
    return racer.post(f"runs/{run['id']}/moves/", **{"from": first}, moves=moves, delta=True)


def finish(racer, run):
    time.sleep(max(0, log_for(run)[-1][0] / 1000 - 0.9))  # A log cannot be ahead of the clock.
    return ok(racer.post(f"runs/{run['id']}/finish/", moves=log_for(run)))


def begin(host, room, racer, screen):
    with events_of(racer, room) as phone:
        screen.until("room", lambda news: news["players"])
        ok(host.post(f"rooms/{room['id']}/start/"))
        run = phone.until("start")["run"] or ok(racer.post(f"rooms/{room['id']}/runs/"))
    ok(report(racer, run, 0, 2))
    screen.until("progress", lambda news: any(each["progress"] for each in news["players"]))
    return run


def times_in(news):
    return [each["time_ms"] for each in news["players"]]


def test_a_round_goes_on_when_the_web_server_is_killed_and_streams_keep_pages_fresh(make_site):
    site = make_site()
    site.run("migrate")
    server = site.web()
    host, ben = site.sign_up("ada"), site.sign_up("ben")
    room = ok(host.post("rooms/", **SMALL_MAZE))
    challenge = ok(host.post("challenges/", code="b4x4-a"))["id"]
    with Events(ben, f"events/?challenge={challenge}") as page:
        page.until("inbox", lambda news: news["unread"] == 0)
        ok(host.post(f"rooms/{room['id']}/invite/", invite=["ben"]))
        assert page.until("inbox")["latest"]["url"] == f"/rooms/{room['id']}/"
        ok(host.post(f"challenges/{challenge}/runs/"))
        page.until("challenge")

    bo, _ = joined(site.guest(), room, "Bo"), ok(ben.post("rooms/join/", pin=room["pin"]))
    with events_of(host, room) as screen:
        run = begin(host, room, bo, screen)
    first = finish(ben, ok(ben.post(f"rooms/{room['id']}/runs/")))
    server.kill()
    site.web()
    assert ok(bo.post(f"rooms/{room['id']}/runs/"))["moves"] == log_for(run)[:2]
    with events_of(host, room) as screen:
        second = finish(bo, run)
        results = screen.until("room", lambda news: news["status"] == "results")
    assert times_in(results) == [first["time_ms"], second["time_ms"]]


@pytest.mark.services
def test_two_web_servers_share_a_room_and_it_goes_on_without_redis(make_site, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    shared["SECRET_KEY"] = "the same on both machines, and long enough to pass the check " * 2
    here, there = make_site(**shared), make_site(**shared)
    here.run("migrate")
    here.web()
    there.web()
    host = here.sign_up("ada")
    room = ok(host.post("rooms/", **SMALL_MAZE))
    with events_of(host, room) as screen:
        screen.until("room")
        bo = joined(Visitor(there.url), room, "Bo")
        run = begin(host, room, bo, screen)
        redis.kill()
        result = finish(bo, run)
        results = screen.until("room", lambda news: news["status"] == "results")
        assert times_in(results) == [result["time_ms"]]
        with events_of(bo, room) as phone:
            phone.until("room")
            ok(host.post(f"rooms/{room['id']}/start/"))
            assert phone.until("start")["round"] == 2


@pytest.mark.services
def test_a_round_is_streamed_through_the_documented_nginx(make_site):
    with Nginx(port := free_port()) as nginx:
        site = make_site(PORT=str(port), SITE_URL=nginx.url)
        site.run("migrate")
        site.web()
        host = nginx.guest().sign_up("ada")
        room = ok(host.post("rooms/", **SMALL_MAZE))
        bo = joined(nginx.guest(), room, "Bo")
        with events_of(host, room) as screen:
            finish(bo, begin(host, room, bo, screen))
            screen.until("room", lambda news: news["status"] == "results")
