import os
import signal
import socket
import subprocess

import pytest

from tests.system import journeys
from tests.system.harness import wait_for
from tests.system.harness.proxy import PUBLIC_URL, guest_behind_proxy


def family(pid):
    """The command line of each living descendant of a process, by its id."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in listing.splitlines()]
    found = {}
    for _generation in range(3):
        parents = {pid, *found}
        found |= {int(own): args for own, up, args in rows if int(up) in parents}
    return found


def any_alive(pids):
    command = ["ps", "-o", "stat=", "-p", ",".join(map(str, pids))]
    states = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return any(not state.startswith("Z") for state in states)


def wait_until_healthy(site):
    wait_for(lambda: site.health().get("status") == "ok", "every part to report")


def test_one_command_plays_ranks_and_prints_and_a_restart_keeps_everything(make_site):
    site = make_site()
    server = site.serve()
    ada = site.sign_up("ada")
    journeys.play_rank_and_print(ada, "ada")
    chunks = iter([b'{"width"', b": 5}"])
    chunked = ada.request(
        "POST", "puzzles/", data=chunks, headers={"Content-Type": "application/json"}
    )
    assert chunked.json()["width"] == 5
    assert ada.post("puzzles/", words="a" * 20_000_000).json()["code"] == "too_large"
    assert site.data.stat().st_mode & 0o077 == 0

    for stop in (signal.SIGINT, signal.SIGTERM):
        assert journeys.ok(ada.get("runs/"))["count"] == 1
        wait_until_healthy(site)
        children = family(server.child.process.pid)
        assert server.stop(stop) == 0
        wait_for(lambda pids=children: not any_alive(pids), "its children to end")
        if stop == signal.SIGINT:
            server.start()
    assert f"Mazesite is at {site.url}/" in server.output
    assert "Traceback" not in server.output


def test_a_child_that_dies_is_restarted_and_none_outlives_a_killed_parent(make_site):
    site = make_site()
    server = site.serve()
    wait_until_healthy(site)
    parent = server.child.process.pid
    for pid, command in family(parent).items():
        if "mazesite.cli" in command:
            os.kill(pid, signal.SIGKILL)
    wait_for(lambda: server.output.count("restarting it") >= 3 and site.is_serving(), "restarts")
    journeys.play_rank_and_print(site.sign_up("ada"), "ada")

    children = family(parent)
    os.kill(parent, signal.SIGKILL)
    wait_for(lambda: not any_alive(children), "its children to end")


def test_site_url_alone_makes_it_work_behind_an_https_proxy(make_site):
    site = make_site(SITE_URL=PUBLIC_URL)
    site.run("migrate")
    assert "no issues (0 silenced)" in site.run("check", "--deploy")
    site.web()
    ada = guest_behind_proxy(site.url).sign_up("ada")
    assert journeys.play(ada)["status"] == "ranked"
    assert {cookie.secure for cookie in ada.session.cookies} == {True}
    assert "max-age" in ada.get("/").headers["Strict-Transport-Security"]
    assert (
        ada.request("POST", "runs/", headers={"Origin": "https://example.com"}).status_code == 403
    )

    ada.url = PUBLIC_URL.replace("https", "http")
    assert ada.get("/daily/").headers["Location"] == f"{PUBLIC_URL}/daily/"
    probe = site.guest().get("/healthz", headers={"Host": "10.1.2.3:8000"})
    assert (probe.status_code, probe.json()["status"]) == (200, "degraded")


def test_a_port_in_use_is_refused_with_what_to_change(make_site):
    site = make_site()
    with socket.create_server(("127.0.0.1", int(site.env["PORT"]))):
        done = site.attempt("serve")
    assert done.returncode == 1
    assert "Choose another with PORT" in done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [("PORT", "eighty"), ("SITE_URL", "example.org"), ("DATABASE_URL", "db"), ("REDIS_URL", "r")],
)
def test_a_faulty_setting_is_named_without_a_traceback(make_site, name, value):
    done = make_site(**{name: value}).attempt("serve")
    assert done.returncode == 1
    assert done.stderr.startswith(f"mazesite: {name} must")
