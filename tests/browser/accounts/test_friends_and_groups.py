from playwright.sync_api import expect

from accounts import friends, inbox, invitations
from tests.conftest import PASSWORD


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_pupil_follows_the_class_link_signs_up_and_joins(open_page, ada, settings):
    settings.INVITE_ONLY = True
    teacher = open_page(ada)
    teacher.goto("/groups/")
    teacher.get_by_label("Group name").fill("Class 5B")
    press(teacher, "Start group")
    link = teacher.get_by_role("textbox", name="Invitation link").input_value()

    pupil = open_page(phone=True)
    pupil.goto(link)
    pupil.get_by_role("link", name="Sign up to accept").click()
    pupil.get_by_label("Name").fill("Женя")
    pupil.get_by_label("Password", exact=True).fill(PASSWORD)
    pupil.get_by_label("Password again").fill(PASSWORD)
    press(pupil, "Sign up")
    press(pupil, "Join the group")
    expect(pupil.get_by_role("heading", name="2 members")).to_be_visible()

    teacher.reload()
    press(teacher, "Remove Женя")
    press(teacher, "Remove")
    expect(teacher.get_by_role("heading", name="1 member")).to_be_visible()


def test_a_request_arrives_in_the_inbox_and_is_accepted(open_page, ada, ben):
    adas, bens = open_page(ada), open_page(ben, phone=True)
    adas.goto("/friends/")
    adas.get_by_label("Their name").fill("Ben")
    press(adas, "Send request")
    expect(adas.get_by_text("Your request is with ben.")).to_be_visible()

    bens.goto("/groups/")
    menu = bens.locator("#account-menu")
    menu.get_by_text("Unread: 1").click()
    menu.get_by_role("link", name="Inbox").click()
    news = bens.get_by_role("link", name="ada wants to be your friend")
    expect(news).to_be_visible()
    expect(menu.locator(".badge:not([hidden])")).to_have_count(0)
    assert inbox.unread_count(ben) == 0
    news.click()
    press(bens, "Accept ada")
    expect(bens.get_by_text("You and ada are friends.")).to_be_visible()


def test_the_longest_names_fit_a_phone(open_page, make_player):
    me, other = make_player("W" * 30), make_player("M" * 30)
    friends.accept_invitation(other, me)
    page = open_page(me, phone=True)
    for url in "/friends/", "/inbox/", "/accounts/", invitations.link_of(other):
        page.goto(url)
        page.locator("#account-menu summary").click()
        expect(page.get_by_role("button", name="Sign out")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
