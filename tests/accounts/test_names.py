from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from accounts import circles, names
from accounts.models import Player
from tests.accounts.conftest import sign_in, sign_up, who

ALIKE = [
    ("ada", "ADA"),
    ("ada", "\u0430d\u0430"),
    ("ada", "ａｄａ"),
    ("ada", "a\u200bda"),
    ("ada", "ada\ufe0f"),
    ("ada", "ada\u3164"),
    ("Bill", "BiII"),
    ("bill", "BILL"),
    ("bill", "bi11"),
    ("bob", "B0B"),
    ("bob", "\u0412\u041e\u0412"),
    ("max", "\u041c\u0410\u0425"),
    ("anna", "\u0391\u039d\u039d\u0391"),
    ("modern", "rnodern"),
    ("José", "Jose\u0301"),
    ("Straße", "STRASSE"),
    ("Женя", "женя"),
]
DISTINCT = [
    *[
        "Ali",
        "All",
        "Jose",
        "José",
        "Женя",
        "محمد",
        "שרה",
        "太郎",
        "अनिल",
        "สมศักดิ์",
        "민준",
        "Νίκος",
    ],
    *["a.b", "a-b", "a_b", "player_3fa9c1", "player_3fa9c7", "007"],
]


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_a_look_alike_cannot_sign_up(make_player, browser_of, first, second):
    make_player(first)
    assert "looks too like one that is" in sign_up(browser_of(), second).text
    assert Player.objects.count() == 1


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_the_database_itself_keeps_look_alikes_apart(db, first, second):
    with pytest.raises(IntegrityError):
        Player.objects.bulk_create([Player(username=first), Player(username=second)])


def test_names_in_any_alphabet_coexist_and_sign_in(browser_of):
    for name in DISTINCT:
        assert sign_up(browser_of(), name).status_code == 302, name
    for name in DISTINCT:
        client = browser_of()
        sign_in(client, f" {name.upper()} ")
        assert who(client) == name


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("ada lovelace", "cannot hold spaces"),
        ("a/b", "cannot hold “/”"),
        ("<b>", "cannot hold “&lt;”"),
        ("..", "at least one letter or digit"),
        ("\u200b", "cannot be blank"),
        ("a" + "\u0336" * 9, "accents with no letter"),
        ("a" * 31, "at most 30 characters"),
        ("\ufdfa" * 3, "at most 30 characters"),
        ("a\0", "Null characters"),
    ],
)
def test_a_refused_name_is_told_what_to_change(browser_of, name, advice):
    assert advice in sign_up(browser_of(), name).text
    assert not Player.objects.exists()


def test_createsuperuser_refuses_a_look_alike(ada):
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", username="\u0410DA", email="", interactive=False)


def test_a_rename_frees_the_old_name_and_takes_the_new(ada):
    ada.username = "Grace"
    ada.save(update_fields=["username"])
    assert circles.find_player("ada") is None
    assert circles.find_player("@GRACE") == ada


def test_staff_renaming_to_a_look_alike_get_a_form_error(ada, ben):
    ben.username = "ADA"
    with pytest.raises(ValidationError, match="looks too like"):
        ben.full_clean()


@pytest.mark.parametrize("typed", ["", "a\0", "\ud800", "x" * 100_000])
def test_junk_finds_nobody(ada, typed):
    assert circles.find_player(typed) is None


@given(st.text(max_size=30))
def test_any_text_is_judged_and_its_keys_survive_tidying(text):
    tidy = names.tidy_name(text)
    with suppress(ValidationError):
        names.validate_name(tidy)
    assert names.name_key(tidy) == names.name_key(text)
    assert names.name_shape(tidy) == names.name_shape(text)
