import logging

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.urls import include, path

from mazesite import urls
from mazesite.logs import DiscreetFormatter

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def fail(request, error, key=""):
    raise error


urlpatterns = [
    path("api/outage/", fail, {"error": OperationalError("gone")}),
    path("outage/", fail, {"error": OperationalError("gone")}),
    path("reset/<key>/", fail, {"error": RuntimeError("lost redis://:hunter2@cache:6379/0")}),
    path("", include(urls)),
]
handler400, handler404, handler500 = urls.handler400, urls.handler404, urls.handler500


@pytest.mark.parametrize("address", ["/api/", "/api/v1/nothing/", "/api/v2/puzzles/"])
def test_an_unknown_api_route_is_a_json_error(client, address):
    response = client.get(address)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_an_unknown_page_says_what_to_do(client):
    response = client.get("/nothing/here/")
    assert response.status_code == 404
    assert "whole link" in response.text


def test_an_error_reaches_htmx_as_a_notice(client):
    response = client.get("/nothing/here/", headers={"HX-Request": "true"})
    assert response["HX-Retarget"] == "#alerts"
    assert "<html" not in response.text


def test_an_unknown_host_is_told_the_sites_address(client):
    response = client.get("/", headers={"Host": "elsewhere.example.org"})
    assert response.status_code == 400
    assert "http://127.0.0.1:8000" in response.text


def test_a_stale_form_says_to_reload():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert response.status_code == 403
    assert "reload the page" in response.text


@pytest.mark.parametrize("address", ["/api/outage/", "/outage/"])
def test_a_database_outage_asks_for_a_retry_without_needing_the_database(client, ada, address):
    def refuse(*query):
        raise OperationalError("gone")

    client.force_login(ada)
    with connection.execute_wrapper(refuse):
        response = client.get(address)
    assert (response.status_code, response["Retry-After"]) == (503, "2")


def test_a_fault_is_logged_without_the_secrets_in_its_path_or_message(caplog):
    response = Client(raise_request_exception=False).get("/reset/s3cret-key/?token=t0ken")
    assert response.status_code == 500
    assert "hunter2" not in response.text
    (record,) = [each for each in caplog.records if each.levelno == logging.ERROR]
    line = DiscreetFormatter().format(record)
    assert "/reset/<key>/" in line
    assert "redis://:[hidden]@cache" in line
    assert not any(secret in line for secret in ["s3cret", "t0ken", "hunter2"])
