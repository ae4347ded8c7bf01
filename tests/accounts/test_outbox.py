"""Mail, against a real SMTP server that refuses and hangs."""

import socket
import ssl
from urllib.parse import quote

import pytest
from aiosmtpd.smtp import AuthResult
from django.conf import settings as site_settings

from accounts import friends, mailing, outbox, tasks
from accounts.models import OutgoingMail
from background import leases
from mazesite.settings.services import read_email_url
from tests.system.harness import free_port
from tests.system.harness.mail_server import MailServer
from tests.system.harness.servers import self_signed

ADDRESS = "ada@home.example"


@pytest.fixture
def use_server(settings, db, clock):
    def use(url):
        settings.HAS_MAIL_SERVER = True
        for name, value in read_email_url(url).items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def server(use_server):
    with MailServer() as server:
        use_server(f"smtp://127.0.0.1:{server.port}")
        yield server


def post(subject="Hello", address=ADDRESS):
    mailing.send(address, subject, "notice", {"link": "https://mazes.example.org/"})


def subjects(server):
    return [message["Subject"].removeprefix("[Mazesite] ") for message in server.messages]


def test_a_request_only_stores_its_mail_and_a_worker_sends_it_once(server, make_player, client):
    make_player("Zoë", email=ADDRESS)
    client.post("/accounts/password/reset/", {"email": ADDRESS})
    assert server.tries == 0
    tasks.send_mail()
    tasks.send_mail()
    [message] = server.messages
    assert message["To"] == ADDRESS
    assert "a new password for Zoë" in message.get_content()
    assert not OutgoingMail.objects.exists()


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("MAIL", "421 Busy"),
        ("MAIL", "530 Authentication required"),
        ("RCPT", f"450 <{ADDRESS}> is greylisted"),
        ("DATA", "451 Try again"),
        ("MAIL", MailServer.HANG),
        ("DATA", MailServer.HANG),
    ],
)
def test_mail_is_tried_again_after_a_pause(server, settings, clock, caplog, command, reply):
    server.replies[command] = reply
    settings.EMAIL_TIMEOUT = 1 if reply == MailServer.HANG else 60
    post()
    tasks.send_mail()
    assert "not sent yet" in caplog.text
    assert ADDRESS not in "".join(r.message for r in caplog.records if r.name == outbox.__name__)

    server.replies.clear()
    settings.EMAIL_TIMEOUT = 60
    tasks.send_mail()
    assert subjects(server) == []
    clock.shift(5)
    tasks.send_mail()
    assert subjects(server) == ["Hello"]


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
def test_mail_that_is_refused_for_good_is_dropped(server, caplog, command):
    server.replies[command] = "550 No"
    post()
    tasks.send_mail()
    assert "refused for good" in caplog.text
    assert not OutgoingMail.objects.exists()


def test_an_address_that_cannot_be_written_holds_up_no_other(server):
    post("First", "two@at@signs")
    post("Second")
    tasks.send_mail()
    assert subjects(server) == ["Second"]
    assert not OutgoingMail.objects.exists()


def test_a_server_that_fails_to_say_goodbye_gets_no_second_copy(server):
    server.replies["QUIT"] = "x" * 10_000
    post()
    tasks.send_mail()
    assert subjects(server) == ["Hello"]
    assert not OutgoingMail.objects.exists()


def test_a_silent_server_costs_one_timeout_however_much_mail_waits(use_server, settings, caplog):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        use_server(f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        settings.EMAIL_TIMEOUT = 0.2
        for _ in range(10):
            post()
        tasks.send_mail()
    assert caplog.text.count("not sent yet") == 1
    assert OutgoingMail.objects.count() == 10


def test_tries_grow_rarer_and_end_after_a_day(use_server, clock, caplog):
    use_server(f"smtp://127.0.0.1:{free_port()}")
    post()
    while mail := OutgoingMail.objects.first():
        clock.move_to(mail.free_at)
        tasks.send_mail()
    assert 48 < caplog.text.count("not sent yet") < 70
    assert "Gave up on 1" in caplog.text


def test_mail_outlives_the_worker_that_held_it(server, clock):
    post()
    held = leases.claim(OutgoingMail.objects.all())
    tasks.send_mail()
    assert subjects(server) == []
    clock.shift(site_settings.PRINT_LEASE_SECONDS)
    tasks.send_mail()
    assert [message["Message-ID"] for message in server.messages] == [held.headers["Message-ID"]]


def test_a_mail_that_someone_waits_for_goes_before_news(server, make_player, ben):
    friends.add(ben, make_player("reader", email=ADDRESS, wants_email=True))
    post("Reset")
    while OutgoingMail.objects.exists():
        tasks.send_mail()
    assert subjects(server)[0] == "Reset"
    assert "List-Unsubscribe" in server.messages[1]


# aiosmtpd warns of its own use of a field, and does not count TLS from the start as TLS.
@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
@pytest.mark.parametrize("scheme", ["smtps", "smtp+tls"])
def test_mail_goes_encrypted_to_a_verified_server(use_server, tmp_path, monkeypatch, clock, scheme):
    certificate, key = self_signed(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    how = {"ssl_context": tls} if scheme == "smtps" else {"tls_context": tls}

    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (ADDRESS.encode(), b"a/b#c"), handled=False)

    options = {"authenticator": authenticate, "auth_required": True, "auth_require_tls": False}
    with MailServer(**how, **options) as server:
        use_server(f"{scheme}://{quote(ADDRESS)}:a/b#c@127.0.0.1:{server.port}")
        post()
        tasks.send_mail()
        assert server.tries == 0
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        clock.shift(5)
        tasks.send_mail()
    assert subjects(server) == ["Hello"]
