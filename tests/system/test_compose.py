"""docker-compose.yml, read by Compose itself and run as plain processes."""

import json
import os
import secrets
import subprocess

import pytest
from django.conf import settings

from tests.system import journeys
from tests.system.harness import wait_for
from tests.system.harness.proxy import PUBLIC_URL, guest_behind_proxy
from tests.system.harness.servers import program

pytestmark = pytest.mark.services

REQUIRED = {
    "SITE_URL": PUBLIC_URL,
    "SECRET_KEY": secrets.token_hex(32),
    "POSTGRES_PASSWORD": secrets.token_hex(32),
}


def compose_config(**env):
    file = settings.ASSETS_DIR / "docker-compose.yml"
    command = [program("docker-compose"), "--file", file, "--env-file", os.devnull, "config"]
    return subprocess.run([*command, "--format=json"], env=env, capture_output=True, text=True)


def compose_services(**env):
    done = compose_config(**REQUIRED, **env)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def arguments(command):
    assert command[0] == "mazesite"
    return [word.replace("0.0.0.0", "127.0.0.1") for word in command[1:]]


@pytest.mark.parametrize("name", REQUIRED)
def test_no_secret_or_address_has_a_default(name):
    done = compose_config(**REQUIRED | {name: ""})
    assert done.returncode != 0
    assert name in done.stderr


def test_every_lasting_service_has_a_health_check_and_workers_can_be_scaled():
    services = compose_services()
    assert [name for name in services if "healthcheck" not in services[name]] == ["migrate"]
    assert [name for name in services if "ports" in services[name]] == ["web"]
    assert "container_name" not in services["worker"]


@pytest.mark.parametrize("store", ["volume", "S3"])
def test_its_commands_make_a_working_site(make_site, postgres, redis, request, tmp_path, store):
    s3 = request.getfixturevalue("s3") if store == "S3" else None
    services = compose_services(**(s3.env if s3 else {}))
    addresses = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

    def container(name):
        """Like a container, it shares only the volume of files with the others."""
        given = {key: value for key, value in services[name]["environment"].items() if value}
        site = make_site(**given | addresses)
        site.data.mkdir()
        (site.data / "files").symlink_to(tmp_path)
        return site

    container("migrate").run(*arguments(services["migrate"]["command"]))
    running = [(name, container(name)) for name in ["web", "scheduler", *["worker"] * 4]]
    probes = {name: arguments(services[name]["healthcheck"]["test"][1:]) for name, _ in running}
    for name, site in running[:3]:
        assert site.attempt(*probes[name]).returncode == 1
    for name, site in running:
        site.start(*arguments(services[name]["command"]))

    web = running[0][1]
    healthy = {"status": "ok", "workers": 4}.items()
    wait_for(lambda: healthy <= web.health().items(), "four workers")
    for name, site in running[:3]:
        wait_for(lambda s=site, n=name: s.attempt(*probes[n]).returncode == 0, f"{name}'s probe")
    journeys.play_rank_and_print(guest_behind_proxy(web.url).sign_up("ada"), "ada")
    stored = s3.names() if s3 else [file.name for file in tmp_path.rglob("*")]
    assert any(name.endswith(".pdf") for name in stored)
    assert not (s3 and any(tmp_path.iterdir()))
    assert not any(REQUIRED["SECRET_KEY"] in site.logs for _, site in running)
