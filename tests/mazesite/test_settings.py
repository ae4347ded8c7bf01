"""Settings as hosts really write them."""

import ssl
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st
from kombu import Connection
from redis.connection import parse_url

from mazesite.settings import stores
from mazesite.settings.environment import env
from mazesite.settings.services import read_email_url, read_redis_url
from tests.system.harness import Site

pasted_passwords = st.text("ab1/#@:+,;&$![]?é", min_size=1)


def passwords_read_from(written):
    redis = read_redis_url(f"redis://:{written}@host:6379/2")
    return {
        read_email_url(f"smtp+tls://user:{written}@host:587")["EMAIL_HOST_PASSWORD"],
        str(stores._read_database_url(f"postgres://user:{written}@host/name")["PASSWORD"]),
        parse_url(redis.url)["password"],
        Connection(redis.bare_url).password,
    }


@given(pasted_passwords)
def test_a_password_may_be_pasted_as_it_is_or_percent_encoded(password):
    assert passwords_read_from(password) == {password}
    assert passwords_read_from(quote(password, safe="")) == {password}


def test_a_mail_user_may_be_an_address():
    found = read_email_url("smtp+tls://ada@home.example:a/b@mail.example:587")
    assert (found["EMAIL_HOST_USER"], found["EMAIL_HOST"]) == ("ada@home.example", "mail.example")


@pytest.mark.parametrize(
    ("read", "url"),
    [
        (read_email_url, "smtp://user:hunter/2@host:port"),
        (read_email_url, "smpt://user:hunter2@host"),
        (read_email_url, "smtp://user:hunter2"),
        (read_redis_url, "redis://:hunter/2@host:port"),
        (read_redis_url, "redis://:hunter2@host/first"),
        (read_redis_url, "redis://host?password=hunter2"),
        (read_redis_url, "redis://:hunter2@host?socket_timeout=soon"),
        (read_redis_url, "redis://:hunter2@host?ssl_cert_reqs=none"),
        (read_redis_url, "rediss://:hunter2@host?ssl_cert_reqs=maybe"),
        (stores._read_database_url, "postgres://user:hunter/2@host:port/name"),
        (stores._read_database_url, "mysql://user:hunter2@host/name"),
    ],
)
def test_a_bad_address_is_refused_by_name_without_showing_its_password(read, url):
    with pytest.raises(ImproperlyConfigured, match="_URL must") as refusal:
        read(url)
    assert "hunter" not in str(refusal.value)
    assert refusal.value.__context__ is None or refusal.value.__suppress_context__


@pytest.mark.parametrize(
    ("url", "port", "starttls", "tls"),
    [
        ("smtps://host", 465, False, True),
        ("smtps://host:465", 465, False, True),
        ("smtp+ssl://host", 465, False, True),
        ("smtps://host:587", 587, True, False),
        ("smtp+tls://host:587", 587, True, False),
        ("smtp://host:25", 25, False, False),
    ],
)
def test_the_scheme_says_how_mail_is_encrypted(url, port, starttls, tls):
    found = read_email_url(url)
    assert found["EMAIL_PORT"] == port
    assert (found.get("EMAIL_USE_TLS", False), found.get("EMAIL_USE_SSL", False)) == (starttls, tls)


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=CERT_REQUIRED", ssl.CERT_REQUIRED),
        ("?ssl_cert_reqs=CERT_NONE", ssl.CERT_NONE),
        ("?ssl_cert_reqs=none", ssl.CERT_NONE),
    ],
)
def test_redis_is_verified_unless_the_address_says_not_in_either_librarys_words(options, mode):
    assert read_redis_url(f"rediss://host{options}").tls_options == {"ssl_cert_reqs": mode}


@pytest.mark.parametrize(
    ("read", "text", "complaint"),
    [(env.bool, "ture", "X must be true or false"), (env.float, "soon", "X must be a number")],
)
def test_a_mistyped_value_is_refused(monkeypatch, read, text, complaint):
    monkeypatch.setitem(env.ENVIRON, "X", text)
    with pytest.raises(ImproperlyConfigured, match=complaint):
        read("X", None)


def test_a_secret_that_starts_with_a_dollar_is_the_secret_and_signs_nobody_out():
    secret = "$" + "x" * 40
    with Site() as site:
        signed = site.python("from django.core import signing; print(signing.dumps('ada'))").strip()
        site.env["SECRET_KEY"] = secret
        shown = site.python(
            "from django.conf import settings; from django.core import signing\n"
            f"print(settings.SECRET_KEY, signing.loads({signed!r}))"
        )
    assert shown.split() == [secret, "ada"]
