from io import StringIO

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from accounts.models import Player
from tests.accounts.conftest import paths_in, sign_in, sign_up, who
from tests.conftest import PASSWORD

NEW = "round and round the garden"


def reset(client, link):
    form_url = client.get(link).url
    return client.post(form_url, {"password1": NEW, "password2": NEW})


def make_links(client, *players):
    form = {"action": "make_reset_links", "_selected_action": [player.pk for player in players]}
    page = client.post("/admin/accounts/player/", form).text
    return [path for path in paths_in(page) if "/reset/" in path]


def test_without_a_mail_server_the_page_says_whom_to_ask(browser_of):
    assert "make you a reset link" in browser_of().get("/accounts/password/reset/").text


def test_the_commands_link_sets_a_password_once(ada, browser_of):
    printed, client = StringIO(), browser_of()
    call_command("reset_link", "ADA", stdout=printed)
    [link] = paths_in(printed.getvalue())
    reset(client, link)
    assert who(client) == "ada"
    assert sign_in(browser_of(), "ada", NEW).status_code == 302
    assert "no longer works" in browser_of().get(link).text


def test_the_command_names_an_unknown_player(db):
    with pytest.raises(CommandError, match="Nobody is named zed"):
        call_command("reset_link", "zed")


def test_a_teacher_makes_links_for_pupils_but_not_for_an_admin(ada, make_player, browser_of):
    root = make_player("root", is_staff=True, is_superuser=True)
    teacher = make_player("teacher", is_staff=True)
    teacher.user_permissions.add(Permission.objects.get(codename="change_player"))
    [link] = make_links(browser_of(teacher), ada, root)
    client = browser_of()
    reset(client, link)
    assert who(client) == "ada"
    assert len(make_links(browser_of(root), ada, teacher)) == 2


def test_the_admin_form_lets_a_teacher_neither_promote_nor_suspend(ada, make_player, browser_of):
    teacher = make_player("teacher", is_staff=True)
    teacher.user_permissions.add(Permission.objects.get(codename="change_player"))
    form = {"username": "Ada", "is_superuser": "on", "is_staff": "on"}
    browser_of(teacher).post(f"/admin/accounts/player/{ada.pk}/change/", form)
    ada.refresh_from_db()
    assert (ada.username, ada.is_active, ada.is_superuser) == ("Ada", True, False)


def test_an_address_that_staff_change_has_not_opted_in(make_player, browser_of):
    root = make_player("root", is_staff=True, is_superuser=True)
    ada = make_player("ada", email="old@home.example", wants_email=True)
    form = {"username": "ada", "email": "new@home.example"}
    browser_of(root).post(f"/admin/accounts/player/{ada.pk}/change/", form)
    ada.refresh_from_db()
    assert (ada.email, ada.wants_email) == ("new@home.example", False)


def test_staff_add_a_player_in_the_admin(make_player, browser_of):
    root = make_player("root", is_staff=True, is_superuser=True)
    form = {"username": "अनिल", "password1": NEW, "password2": NEW, "usable_password": "true"}
    browser_of(root).post("/admin/accounts/player/add/", form)
    assert Player.objects.get(username="अनिल").check_password(NEW)


def test_a_shared_address_gets_one_mail_with_a_link_for_each_player(mail_server, browser_of):
    for name in "ada", "ben":
        sign_up(browser_of(), name, email="parent@home.example")
    browser_of().post("/accounts/password/reset/", {"email": "Parent@Home.example"})
    [message], reset_for = mail_server(), set()
    for link in paths_in(message.body):
        client = browser_of()
        reset(client, link)
        reset_for.add(who(client))
    assert reset_for == {"ada", "ben"}


def test_a_former_address_gets_the_same_answer_and_no_link(mail_server, browser_of):
    client = browser_of()
    sign_up(client, "ada", email="old@home.example")
    client.post("/accounts/", {"email": "new@home.example", "password": PASSWORD})
    response = browser_of().post("/accounts/password/reset/", {"email": "old@home.example"})
    assert response.url == "/accounts/password/reset/done/"
    assert mail_server() == []


def test_changing_the_address_takes_the_password(ada, browser_of):
    browser_of(ada).post("/accounts/", {"email": "thief@home.example", "password": "a guess"})
    ada.refresh_from_db()
    assert ada.email == ""
