import re

import pytest
from rest_framework.test import APIClient

from accounts import tokens
from accounts.models import ApiToken


def script(authorization):
    return APIClient(enforce_csrf_checks=True, HTTP_AUTHORIZATION=authorization)


@pytest.fixture
def secret(ada):
    return tokens.create(ada, "Script")[1]


@pytest.mark.parametrize("scheme", ["Bearer", "Token", "bearer "])
def test_a_token_acts_as_its_player_with_no_csrf_token(secret, scheme):
    response = script(f"{scheme} {secret}").post("/api/v1/groups/", {"name": "Go"}, format="json")
    assert response.json()["owner"] == "ada"
    assert ApiToken.objects.get().last_used_at is not None


def test_a_cookie_needs_the_csrf_token_even_behind_a_proxys_password(ada):
    client = script("Basic cHJveHk6cHJveHk=")
    client.force_login(ada)
    assert client.post("/api/v1/me/invitation/").status_code == 403
    csrf = client.get("/api/v1/me/").cookies["csrftoken"].value
    assert client.post("/api/v1/me/invitation/", HTTP_X_CSRFTOKEN=csrf).status_code == 200


def test_the_secret_is_shown_once_and_stored_nowhere(ada, client_for):
    client = client_for(ada)
    made = client.post("/api/v1/tokens/", {"name": "Script"}).json()
    secret = made.pop("token")
    assert client.get("/api/v1/tokens/").json()["results"] == [made]
    assert secret.removeprefix(tokens.PREFIX) not in str(list(ApiToken.objects.values()))
    assert script(f"Bearer {secret}").get("/api/v1/me/").json()["player"] == "ada"


@pytest.mark.parametrize("header", ["Bearer", "Bearer wrong", "Token a b", "Bearer é\0"])
def test_a_wrong_token_is_refused_and_not_taken_for_a_guest(db, header):
    response = script(header).get("/api/v1/me/")
    assert (response.status_code, response.json()["code"]) == (401, "invalid_token")


def test_only_its_player_revokes_a_token(secret, ada, ben, client_for):
    url = f"/api/v1/tokens/{ApiToken.objects.get().pk}/"
    assert client_for(ben).delete(url).status_code == 404
    assert client_for(ada).delete(url).status_code == 204
    assert script(f"Bearer {secret}").get("/api/v1/me/").status_code == 401


def test_suspension_stops_a_token(secret, ada):
    ada.is_active = False
    ada.save()
    assert script(f"Bearer {secret}").get("/api/v1/me/").status_code == 401


def test_a_token_cannot_make_tokens(secret):
    response = script(f"Bearer {secret}").post("/api/v1/tokens/", {"name": "x"}, format="json")
    assert response.status_code == 403


def test_the_page_makes_limits_and_revokes_tokens(ada, browser_of, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    client = browser_of(ada)
    page = client.post("/accounts/tokens/", {"name": "Script"})
    secret = re.search(r"mazesite_\w+", page.text)[0]
    assert "no-store" in page["Cache-Control"]
    assert secret not in client.get("/accounts/tokens/").text
    assert "Revoke one first" in client.post("/accounts/tokens/", {"name": "More"}).text
    client.post(f"/accounts/tokens/{tokens.use(secret).pk}/revoke/")
    assert tokens.use(secret) is None


def test_the_schema_offers_both_ways_to_sign_in(client_for):
    schema = client_for().get("/api/schema/", HTTP_ACCEPT="application/json").json()
    assert set(schema["components"]["securitySchemes"]) == {"cookieAuth", "tokenAuth"}
