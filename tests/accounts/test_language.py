"""Which language a visitor gets, and what follows it."""

import pytest
from django.test import Client
from django.utils import translation

from accounts import friends, groups, inbox, tokens
from accounts.models import Notice, OutgoingMail
from tests.conftest import PASSWORD


def language_of(client, accepts=""):
    answer = client.get("/api/v1/me/", HTTP_ACCEPT_LANGUAGE=accepts)
    assert answer["Content-Language"] == answer.json()["language"]
    return answer["Content-Language"]


def signed_in(player):
    client = Client()
    client.force_login(player)
    return client


def inbox_of(player, accepts):
    answer = signed_in(player).get("/api/v1/inbox/", HTTP_ACCEPT_LANGUAGE=accepts)
    return [notice["message"] for notice in answer.json()["results"]]


@pytest.mark.parametrize(
    ("accepts", "expected"),
    [
        ("", "en"),
        ("*", "en"),
        ("de", "en"),
        ("no", "nb"),
        ("nn-NO", "nb"),
        ("tl", "fil"),
        ("fil-PH", "fil"),
        ("de, ru;q=0.5, tr;q=0.8", "tr"),
        ("bg;q=0, de", "en"),
        ("ru;q=much", "en"),
    ],
)
def test_the_language_follows_the_browser(client, db, accepts, expected):
    assert language_of(client, accepts) == expected


def test_a_guests_choice_beats_the_browser_and_carries_into_their_account(client, ada):
    client.post("/language/", {"language": "bg"})
    assert language_of(client, "ru") == "bg"
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    ada.refresh_from_db()
    assert language_of(signed_in(ada), "ru") == "bg"


def test_a_players_choice_holds_for_their_token_and_is_exported(ada):
    browser = signed_in(ada)
    browser.post("/language/", {"language": "tr"})
    _, secret = tokens.create(ada, "robot")
    assert language_of(Client(HTTP_AUTHORIZATION=f"Bearer {secret}"), "ru") == "tr"
    assert b'"language": "tr"' in browser.get("/api/v1/me/export/").getvalue()


def test_the_account_page_shows_the_choice_and_can_take_it_back(ada):
    browser = signed_in(ada)
    browser.post("/language/", {"language": "tr"})
    assert '"tr" translate="no" selected' in browser.get("/accounts/").text
    browser.post("/language/", {"language": "browser"})
    assert language_of(browser, "ru") == "ru"


def test_an_unknown_language_changes_nothing(make_player):
    browser = signed_in(make_player("ada", language="bg"))
    browser.post("/language/", {"language": "xx"})
    assert language_of(browser) == "bg"


def test_the_admin_stays_in_english(make_player):
    staff = signed_in(make_player("sam", is_staff=True, language="ru"))
    assert staff.get("/admin/", HTTP_ACCEPT_LANGUAGE="ru")["Content-Language"] == "en"


def test_a_page_tells_caches_that_it_depends_on_the_language(client, db):
    varies = client.get("/fair-play/")["Vary"]
    assert "Accept-Language" in varies
    assert "Cookie" in varies


@pytest.mark.parametrize(
    ("size", "heading"), [(1, "1 участник<"), (2, "2 участника<"), (5, "5 участников<")]
)
def test_russian_has_three_plural_forms(ada, make_player, size, heading):
    group = groups.create(ada, "4B")
    for number in range(1, size):
        groups.join(make_player(f"pupil{number}"), group)
    assert heading in signed_in(ada).get(group.get_absolute_url(), HTTP_ACCEPT_LANGUAGE="ru").text


@pytest.mark.parametrize(
    ("accepts", "expected"),
    [
        ("en", ["Åse", "Øya", "pupil01", "pupil09", "pupil10", "Zara"]),
        ("nb", ["pupil01", "pupil09", "pupil10", "Zara", "Øya", "Åse"]),
    ],
)
def test_friends_are_listed_in_the_readers_alphabet(ada, make_player, accepts, expected):
    for name in ("pupil10", "Zara", "pupil09", "Åse", "Øya", "pupil01"):
        friends.accept_invitation(make_player(name), ada)
    answer = signed_in(ada).get("/api/v1/friends/", HTTP_ACCEPT_LANGUAGE=accepts).json()
    assert [friend["name"] for friend in answer["results"]] == expected


def test_a_notice_and_its_mail_are_in_the_readers_language(settings, ada, make_player):
    settings.HAS_MAIL_SERVER = True
    ivo = make_player("ivo", email="ivo@example.com", wants_email=True, browser_language="bg")
    with translation.override("tr"):
        friends.add(ada, ivo)
    mail = OutgoingMail.objects.get()
    assert mail.subject == "[Mazesite] ada иска да сте приятели"
    assert "За да спреш тези имейли" in mail.body
    assert inbox_of(ivo, "nb") == ["ada vil bli venn med deg"]


@pytest.mark.parametrize(
    ("chosen", "subject"), [("ru", "Сброс пароля"), ("", "Tilbakestill passordet ditt")]
)
def test_a_reset_mail_follows_the_account_or_else_the_browser(
    settings, client, make_player, chosen, subject
):
    settings.HAS_MAIL_SERVER = True
    make_player("ivo", email="ivo@example.com", language=chosen, browser_language="bg")
    client.post(
        "/accounts/password/reset/", {"email": "ivo@example.com"}, HTTP_ACCEPT_LANGUAGE="nb"
    )
    assert OutgoingMail.objects.get().subject == f"[Mazesite] {subject}"


@pytest.mark.parametrize(
    ("text", "bokmaal"),
    [
        ("wants to be your friend", "ben vil bli venn med deg"),
        ("beat your time on b20x15-k3j9x2", "ben slo tiden din på b20x15-k3j9x2"),
        ("challenged you to a fog maze race", "ben utfordret deg til et kappløp i tåke (Labyrint)"),
        ("scored 100% in {a} quiz", "ben scored 100% in {a} quiz"),
    ],
)
def test_a_notice_that_was_stored_in_english_shows_whole(ada, ben, text, bokmaal):
    inbox.notify([ada], sender=ben, text=text, url="/")
    assert inbox_of(ada, "en") == [f"ben {text}"]
    assert inbox_of(ada, "nb") == [bokmaal]
    assert Notice.objects.get().text == text


def test_a_repeated_press_is_not_answered_in_the_language_that_was_left(ada):
    browser, form = signed_in(ada), {"name": "robot", "press-id": "one"}
    browser.get("/accounts/tokens/")
    assert "Your new token" in browser.post("/accounts/tokens/", form).text
    again = browser.post("/accounts/tokens/", form, HTTP_ACCEPT_LANGUAGE="nb")
    assert "Du har allerede sendt det skjemaet" in again.text
    assert ada.api_tokens.count() == 1
