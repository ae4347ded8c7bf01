"""The site with the services that real hosts put behind it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.system import journeys
from tests.system.harness import wait_for
from tests.system.harness.browsing import PASSWORD
from tests.system.harness.servers import PgBouncer, TlsRedis

pytestmark = pytest.mark.services

PUPILS = 40
REACH_REDIS = """
from django.core.cache import cache
from kombu.exceptions import KombuError
from redis import RedisError
from mazesite.celery import app
for use in (lambda: cache.redis.set("a", 1), lambda: app.send_task("printing.tasks.work")):
    try:
        use()
        print("reached")
    except (KombuError, RedisError) as error:
        print("unverified" if "CERTIFICATE_VERIFY_FAILED" in str(error) else error)
"""
RUN_A_QUERY_OFTEN = """
from accounts.models import Player
for number in range(20):
    Player.objects.filter(pk=number).exists()
"""


def test_a_class_signs_up_at_once_on_a_site_that_has_just_started(make_site, redis):
    site = make_site(REDIS_URL=redis.url)
    site.run("migrate")
    site.web()
    together = threading.Barrier(PUPILS, timeout=120)

    def sign_up(number):
        pupil = site.guest()
        pupil.get("me/")
        together.wait()
        return journeys.ok(pupil.sign_up(f"pupil-{number}").get("me/"))["player"]

    with ThreadPoolExecutor(PUPILS) as pool:
        assert len(set(pool.map(sign_up, range(PUPILS)))) == PUPILS


def test_the_cache_and_the_broker_both_check_the_certificate_of_redis(make_site):
    with TlsRedis() as redis:

        def outcomes(host, options=""):
            site = make_site(REDIS_URL=f"rediss://{host}:{redis.tls_port}/0{options}")
            return site.python(REACH_REDIS).splitlines()

        trusted = f"?ssl_ca_certs={redis.certificate}"
        assert outcomes("127.0.0.1") == ["unverified"] * 2
        assert outcomes("localhost", trusted) == ["unverified"] * 2
        assert outcomes("localhost", f"{trusted}&ssl_check_hostname=false") == ["reached"] * 2
        assert outcomes("127.0.0.1", "?ssl_cert_reqs=CERT_NONE") == ["reached"] * 2


def test_a_site_works_with_tls_and_options_in_the_address_of_redis(make_site):
    with TlsRedis() as redis:
        options = [
            f"ssl_ca_certs={redis.certificate}",
            *["ssl_cert_reqs=CERT_REQUIRED", "ssl_min_version=771", "db=3", "client_name=mazes"],
            *["socket_timeout=9", "socket_connect_timeout=2.5", "socket_keepalive=true"],
            *["retry_on_timeout=true", "health_check_interval=30", "max_connections=50"],
        ]
        site = make_site(REDIS_URL=f"rediss://127.0.0.1:{redis.tls_port}?{'&'.join(options)}")
        server = site.serve()
        wait_for(lambda: site.health()["status"] == "ok", "every part to be up")
        journeys.play_rank_and_print(site.sign_up("ada"), "ada")
        assert "WARNING" not in site.logs
        server.stop()


def test_a_site_works_behind_a_pooler(make_site, postgres, tmp_path):
    with PgBouncer(postgres) as pooler:
        site = make_site(DATABASE_URL=pooler.in_front_of(postgres.new_database()))
        site.env["PREPARED_STATEMENTS"] = "false"
        server = site.serve()
        ada = site.sign_up("ada")
        for _ in range(8):
            journeys.play(ada)
        journeys.play_rank_and_print(ada, "ada")
        assert len(journeys.ok(ada.get("me/export/"))["leaderboard.Run.player"]) == 9
        site.run("backup", str(tmp_path / "backup.zip"))
        site.run("cleanup")
        assert ada.post("me/deletion/", password=PASSWORD).status_code == 204
        assert "Traceback" not in site.logs
        server.stop()
        site.run("restore", "--replace", str(tmp_path / "backup.zip"))

        site.python(RUN_A_QUERY_OFTEN)
        site.env["PREPARED_STATEMENTS"] = "true"
        assert "prepared statement" in site.attempt("shell", "-c", RUN_A_QUERY_OFTEN).stderr
