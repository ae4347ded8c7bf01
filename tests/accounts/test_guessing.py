from django.db.models import F

from accounts.models import Guess
from accounts.signin import guessing
from tests.accounts.conftest import sign_in, who
from tests.conftest import PASSWORD


def guess(client, name, times=guessing.TRIES):
    return [sign_in(client, name, f"guess {number}").status_code for number in range(times)]


def test_after_a_few_wrong_passwords_even_the_right_one_waits(ada, browser_of):
    guesser = browser_of()
    assert set(guess(guesser, "ada")) == {200}
    refusal = sign_in(guesser, "ada")
    assert refusal.status_code == 429
    assert "Try again in 5 minutes" in refusal.text
    Guess.objects.update(created_at=F("created_at") - guessing.WINDOW)
    assert sign_in(guesser, "ada").status_code == 302


def test_another_spelling_of_the_name_gets_no_more_tries(ada, browser_of):
    guess(browser_of(), "ada")
    assert sign_in(browser_of(), "\u0410DA").status_code == 429


def test_a_name_that_is_nobodys_is_treated_alike(browser_of):
    assert guess(browser_of(), "nobody", guessing.TRIES + 1)[-2:] == [200, 429]


def test_the_admins_form_shares_the_count(make_player, browser_of):
    make_player("root", is_staff=True)
    guesser = browser_of()
    guess(guesser, "root")
    page = guesser.post("/admin/login/", {"username": "root", "password": PASSWORD})
    assert "Too many failed attempts" in page.text


def test_a_guesser_elsewhere_does_not_lock_the_owner_out(ada, browser_of):
    guess(browser_of(address="192.0.2.7"), "ada", 40)
    assert sign_in(browser_of(), "ada").status_code == 302


def test_a_classmate_does_not_lock_the_owner_out_of_their_usual_browser(ada, ben, browser_of):
    shared = browser_of()
    for name in "ada", "ben":
        sign_in(shared, name)
        shared.post("/accounts/logout/")
    guess(browser_of(), "ada")
    sign_in(shared, "ada")
    assert who(shared) == "ada"


def test_a_new_password_makes_every_browser_a_stranger_again(ada, browser_of):
    thiefs = browser_of()
    sign_in(thiefs, "ada")
    ada.set_password("round and round the garden")
    ada.save()
    guess(browser_of(), "ada")
    assert guess(thiefs, "ada", 1) == [429]


def test_being_known_as_one_player_gives_no_more_tries_at_another(ada, ben, browser_of):
    bens = browser_of()
    sign_in(bens, "ben")
    bens.post("/accounts/logout/")
    guess(browser_of(), "ada")
    assert sign_in(bens, "ada").status_code == 429


def test_guesses_from_many_addresses_add_up_except_on_a_known_browser(ada, browser_of):
    usual = browser_of()
    sign_in(usual, "ada")
    usual.post("/accounts/logout/")
    for number in range(guessing.TRIES_FROM_ANYWHERE):
        guess(browser_of(address=f"192.0.2.{number}"), "ada", 1)
    assert sign_in(browser_of(address="198.51.100.1"), "ada").status_code == 429
    assert sign_in(usual, "ada").status_code == 302


def test_an_address_that_tries_many_names_gets_one_try_at_each(ada, ben, browser_of, monkeypatch):
    monkeypatch.setattr(guessing, "SUSPICIOUS", 10)
    for number in range(10):
        guess(browser_of(), f"pupil{number}", 1)
    assert guess(browser_of(), "ada", 2) == [200, 429]
    assert sign_in(browser_of(), "ben").status_code == 302
