import pytest
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts import addresses, friends, groups, inbox, sentences, tokens
from accounts.models import Notice
from tests.accounts.conftest import paths_in


def tell(*recipients, sender, text="beat your time on b4x4-a"):
    inbox.notify(recipients, sender=sender, text=text, url="/play/b4x4-a/")


@pytest.fixture
def reader(mail_server, make_player):
    return make_player("reader", email="reader@home.example", wants_email=True)


def test_a_notice_is_unread_until_a_post_says_that_it_was_shown(ada, ben, client_for):
    client = client_for(ada)
    tell(ada, sender=ben)
    [shown] = client.get("/api/v1/inbox/").json()["results"]
    assert (shown["sender"], shown["url"], shown["is_read"]) == ("ben", "/play/b4x4-a/", False)
    assert "<span data-count>1</span>" in client.get("/inbox/").text
    tell(ada, sender=ben, text="challenged you")
    client.post("/api/v1/inbox/read/", {"up_to": shown["id"]})
    assert client.get("/api/v1/me/").json()["unread"] == 1
    client.post("/api/v1/inbox/read/", {})
    assert inbox.unread_count(ada) == 0


def test_a_notice_is_stored_as_a_key_and_worded_when_read(ada, ben, client_for, monkeypatch):
    monkeypatch.setattr(sentences, "_SENTENCES", {})
    inbox.define("test.ended", "“%(title)s” ended")
    inbox.tell([ada], "test.ended", {"title": "<i>{sender}"}, url="/a/")
    tell(ada, sender=ben, text="said {this}")
    assert ada.notices.get(sender=None).text == ""
    inbox.define("test.ended", "“%(title)s” is over")
    rows = client_for(ada).get("/api/v1/inbox/").json()["results"]
    assert [(row["sender"], row["text"], row["message"]) for row in rows] == [
        ("ben", "said {this}", "ben said {this}"),
        ("", "“<i>{sender}” is over", "“<i>{sender}” is over"),
    ]
    assert inbox.unread_count(ada) == 2
    assert "“<bdi>&lt;i&gt;{sender}</bdi>” is over" in client_for(ada).get("/inbox/").text


def test_the_sender_and_blocked_pairs_are_skipped(ada, ben, cat, make_player):
    dan = make_player("dan")
    friends.block(ada, ben)
    friends.block(cat, ada)
    tell(ada, ben, cat, dan, sender=ada)
    assert Notice.objects.get().recipient == dan


def test_news_is_repeated_only_once_it_has_been_read(ada, ben):
    tell(ada, ada, sender=ben)
    tell(ada, sender=ben)
    assert ada.notices.count() == 1
    inbox.mark_read(ada)
    tell(ada, sender=ben)
    assert ada.notices.count() == 2


def test_old_notices_are_forgotten(ada, ben):
    tell(ada, sender=ben)
    Notice.objects.update(created_at=F("created_at") - inbox.KEPT_FOR)
    tell(ben, sender=ada)
    assert inbox.forget_old_notices() == 1
    assert Notice.objects.get().recipient == ben


def test_mail_starts_and_stops_by_links_sent_to_the_address(mail_server, ada, ben, browser_of):
    addresses.change(ada, "ada@home.example")
    browser_of(ada).post("/accounts/email/", {"wanted": "yes"})

    def subjects_after_news(text):
        ada.refresh_from_db()
        tell(ada, sender=ben, text=text)
        return [message.subject for message in mail_server()[1:]]

    [link] = paths_in(mail_server()[0].body)
    assert "E-mail is off" in browser_of().get(link).text
    assert subjects_after_news("came early") == []
    browser_of().post(link, {"wanted": "yes"})
    assert subjects_after_news("won\n<it>") == ["[Mazesite] ben won <it>"]
    news, stop = paths_in(mail_server()[1].body)
    assert news == "/play/b4x4-a/"
    browser_of().post(stop, {"wanted": "no"})
    assert len(subjects_after_news("came late")) == 1


def test_a_new_address_has_not_opted_in(reader, ben, mail_server, browser_of):
    tell(reader, sender=ben)
    _, link = paths_in(mail_server()[0].body)
    addresses.change(reader, "stranger@home.example")
    assert not reader.wants_email
    assert browser_of().post(link, {"wanted": "yes"}).status_code == 404


def test_nothing_is_mailed_about_what_was_rolled_back(reader, ben, mail_server):
    with transaction.atomic():
        tell(reader, sender=ben)
        transaction.set_rollback(True)
    assert mail_server() == []


def test_no_list_makes_more_queries_as_it_grows(ada, make_player, client_for):
    club, client = groups.create(ada, "Club"), client_for(ada)
    lists = ["friends", "groups", "inbox"]
    urls = [f"/{name}/" for name in [*lists, "accounts/tokens", f"groups/{club.pk}"]]
    urls += [f"/api/v1/{name}/" for name in [*lists, "tokens", f"groups/{club.pk}/members"]]

    def queries_after_meeting(*names):
        for other in map(make_player, names):
            friends.accept_invitation(other, ada)
            groups.join(other, club)
            groups.join(ada, groups.create(other, "Theirs"))
            tokens.create(ada, "Script")
        with CaptureQueriesContext(connection) as queries:
            assert {client.get(url).status_code for url in urls} == {200}
        return len(queries)

    assert queries_after_meeting("ben") == queries_after_meeting("cat", "dan", "eve")
