"""Making pupils, their cards and signing in with them, and what a teacher may do to them."""

import io
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import openpyxl
import pypdfium2
import pytest
import zxingcpp
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from accounts import groups, pupils
from accounts.cards import Secret
from accounts.models import Player, PlayerGroup
from accounts.signin import guessing
from classes import roster
from classes.engine.class_lists import read_list
from play.players import deletion
from tests.accounts.conftest import sign_in, sign_up, who
from tests.conftest import PASSWORD
from tests.system.journeys import quick_log

MARIA, IVAN = "Мария Иванова", "Иван Петров"


class Teacher:
    def __init__(self, client, group):
        self.client, self.group = client, group
        self.api, self.page = f"/api/v1/groups/{group.pk}/", f"/groups/{group.pk}/pupils/"

    def __call__(self, method, path="", **body):
        return getattr(self.client, method)(self.api + path, body)

    def add(self, names, **more):
        response = self("post", "pupils/", names=names, **more)
        assert response.status_code == 201, response.content
        return response.json()

    def press(self, path="", **fields):
        return self.client.post(self.page + path, fields, format="multipart")

    def names(self):
        return [pupil["name"] for pupil in self("get", "pupils/").json()["results"]]


@pytest.fixture
def teacher(ada, client_for):
    return Teacher(client_for(ada), groups.create(ada, "3Б"))


@pytest.fixture
def colleague(teacher, ben, client_for):
    groups.join(ben, teacher.group)
    assert teacher("post", "teachers/", name="ben").status_code == 204
    return Teacher(client_for(ben), teacher.group)


@pytest.fixture
def maria(teacher):
    return teacher.add(MARIA)[0]


def scan(card):
    tablet = Client()
    tablet.post(urlsplit(card["link"]).path)
    return tablet


def typed(card):
    tablet = Client()
    sign_in(tablet, card["login"], card["password"])
    return tablet


def all_that_is_stored():
    return repr([list(model._base_manager.values_list()) for model in apps.get_models()])


def value_of(name, page):
    return re.search(rf'name="{name}" value="(\w+)"', page.text)[1]


def test_a_list_makes_pupils_once_and_keeps_namesakes(teacher):
    made = teacher.add(f"{MARIA}\n{IVAN}\n{IVAN}")
    assert [card["name"] for card in made] == [MARIA, IVAN, IVAN]
    assert len({card["login"] for card in made}) == 3
    teacher("put", f"pupils/{made[2]['id']}/", name="Ванко")
    teacher("delete", f"pupils/{made[0]['id']}/place/")
    assert teacher.add("Фамилия;Име\nИВАНОВА;МАРИЯ\nПетров;Иван\nПетров;Иван") == []
    assert [card["name"] for card in teacher.add(f"{IVAN}\n" * 3)] == [IVAN]
    assert teacher.names() == ["Ванко", IVAN, IVAN, MARIA]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("form", ["cp1251", "utf-16", "xlsx"])
def test_a_list_can_be_a_file(teacher, form):
    rows = [["№", "Фамилия", "Име"], [1, "Иванова", "Мария"], [2, "Петров", "Иван"]]
    text = "\r\n".join(";".join(map(str, row)) for row in rows)
    file = SimpleUploadedFile("3b", workbook(*rows) if form == "xlsx" else text.encode(form))
    made = teacher.client.post(f"{teacher.api}pupils/", {"names": file}, format="multipart").json()
    assert [card["name"] for card in made] == [MARIA, IVAN]
    assert "Line 1 was left out: № Фамилия Име" in made[0]["warnings"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [("Ann\n#REF!", "Line 2"), ("Name\n", "No names"), ("", "No names"), (7, "as text")],
)
def test_a_bad_list_adds_nobody(teacher, names, cause):
    response = teacher("post", "pupils/", names=names)
    assert (response.status_code, teacher.names()) == (400, [])
    assert cause in response.json()["detail"]


def test_the_page_adds_only_what_it_has_shown(teacher):
    link = teacher("get").json()["invitation"]
    shown = teacher.press(names=f"Клас 3Б\n1. {MARIA}")
    assert "A title or a note" in shown.text
    assert teacher.names() == []
    pressed = {"seen": value_of("seen", shown), "add": value_of("add", shown), "renew": "on"}
    assert "nobody was added yet" in teacher.press(names=IVAN, **pressed).text
    cards = teacher.press(names=f"Клас 3Б\r\n1. {MARIA}", language="bg", **pressed)
    assert "no-store" in cards["Cache-Control"]
    assert "already has everyone" in teacher.press(names=MARIA, **pressed).text
    assert teacher.names() == [MARIA]
    assert teacher("get").json()["invitation"] != link
    tablet = scan({"link": re.search('data-link="(.*?)"', cards.text)[1]})
    assert tablet.get("/api/v1/me/").json()["language"] == "bg"
    assert '<html lang="bg"' in tablet.post("/accounts/logout/", follow=True).text


def test_the_limit_covers_all_of_an_owners_classes(teacher, colleague, ada, ben, monkeypatch):
    monkeypatch.setattr(pupils, "MAX_FOR_AN_OWNER", 3)
    Teacher(teacher.client, groups.create(ada, "4A")).add("Ann\nBob")
    assert "Places left: 1" in colleague("post", "pupils/", names="Cat\nDan").json()["detail"]
    colleague.add("Cat")
    Teacher(colleague.client, groups.create(ben, "4B")).add("Ann\nBob\nCat")
    assert "too many pupils" in teacher("put", "owner/", name="ben").json()["detail"]


def test_a_closed_site_still_takes_pupils(teacher, settings):
    settings.INVITE_ONLY = True
    (card,) = teacher.add(MARIA)
    assert who(typed(card)) == who(scan(card)) == card["login"]
    key = Player.objects.get(pk=card["id"]).invitation_key
    assert Client().get(f"/accounts/signup/?next=/invite/{key}/").status_code == 403


def test_the_printed_cards_sign_their_pupils_in(teacher):
    made = teacher.add("\n".join(f"{MARIA} {letter}" for letter in "АБВГДЕЖЗИКЛ"), language="bg")
    response = teacher("post", "pupils/cards/", keys=[card["key"] for card in made])
    with pypdfium2.PdfDocument(response.getvalue()) as pdf:
        pictures = [page.render(scale=2).to_pil() for page in pdf]
        text = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    links = [code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)]
    assert len(pictures) == 2
    assert sorted(links) == sorted(card["link"] for card in made)
    assert "Парола" in text
    for card in made:
        assert card["name"] in text
        assert card["login"] in text
        assert card["password"] in text.replace(" ", "")
    assert who(scan({"link": links[0]})) in {card["login"] for card in made}


def test_only_working_cards_of_this_class_are_printed(teacher, maria, ada):
    other = Teacher(teacher.client, groups.create(ada, "4A"))
    assert other("post", "pupils/cards/", keys=[maria["key"]]).status_code == 409
    teacher("post", "pupils/reset/")
    assert teacher("post", "pupils/cards/", keys=[maria["key"]]).status_code == 409


def test_no_secret_is_stored_and_nothing_but_the_name(teacher):
    (card,) = teacher.add("Name,Born,Parent\nAnn Lee,2017-03-12,Sue Oakes")
    scan(card)
    stored = all_that_is_stored()
    assert "Ann Lee" in stored
    assert not [s for s in (card["password"], card["key"], "2017-03", "Oakes") if s in stored]


def test_opening_a_cards_link_signs_nobody_in_and_a_press_replaces_whoever_was(teacher, maria):
    (ivan,) = teacher.add(IVAN)
    tablet, path = scan(ivan), urlsplit(maria["link"]).path
    page = tablet.get(path)
    assert MARIA in page.text
    assert MARIA not in page.text.partition("</head>")[0]
    assert who(tablet) == ivan["login"]
    assert tablet.post(path)["Location"] == teacher.group.get_absolute_url()
    assert who(tablet) == maria["login"]
    assert tablet.session.get_expire_at_browser_close()
    assert 'id="not-me"' in tablet.get("/").text
    assert tablet.post("/accounts/logout/", {"next": "/accounts/card/"}).url == "/accounts/card/"
    assert who(tablet) is None


@pytest.mark.parametrize("page", ["/accounts/login/", "/accounts/card/"])
@pytest.mark.parametrize("digits", ["0123456789", "٠١٢٣٤٥٦٧٨٩", "０１２３４５６７８９"])
def test_a_card_can_be_typed_on_any_keyboard(maria, page, digits):
    own, tablet = str.maketrans("0123456789", digits), Client()
    login, password = maria["login"].replace("-", ""), " ".join(maria["password"])
    form = {"login": f" {login}.".translate(own), "password": password.translate(own)}
    assert tablet.post(f"{page}?next=/explore/", form)["Location"] == "/explore/"
    assert who(tablet) == maria["login"]


def test_a_player_named_with_a_logins_digits_keeps_nobody_out(maria):
    digits, stranger = maria["login"].replace("-", ""), Client()
    sign_up(stranger, digits)
    assert who(typed({"login": digits, "password": PASSWORD})) == digits
    assert who(typed(maria | {"login": digits})) == maria["login"]


def test_a_login_in_use_looks_like_one_that_is_not(maria):
    def answers(login):
        guesser = Client()
        pages = [sign_up(guesser, login), sign_up(guesser, login.replace("-", "‐"))]
        pages += [sign_in(guesser, login, "123456789012") for _ in range(guessing.TRIES + 1)]
        return [(page.status_code, list(page.context["form"].errors.values())) for page in pages]

    unused = "222-2222" if maria["login"] != "222-2222" else "333-3333"
    assert answers(maria["login"]) == answers(unused)


def guess_at(card, times):
    tablet = Client()
    tablet.get("/accounts/card/")
    form = {"login": card["login"], "password": "111 111 111 111"}
    return [tablet.post("/accounts/card/", form).status_code for _ in range(times)]


def test_a_classmates_guesses_stop_only_their_own_tablet(maria):
    assert guess_at(maria, guessing.TRIES + 1) == [200] * guessing.TRIES + [429]
    own = Client()
    own.get("/accounts/card/")
    own.post("/accounts/card/", maria)
    assert who(own) == maria["login"]


def test_guessing_from_many_browsers_is_stopped_but_not_the_code_or_a_new_card(teacher, maria):
    (ivan,) = teacher.add(IVAN)
    for _ in range(guessing.TRIES_FROM_ANYWHERE // guessing.TRIES):
        guess_at(maria, guessing.TRIES)
    assert guess_at(maria, 1) == [429]
    assert who(typed(maria | {"login": maria["login"].replace("-", " ")})) is None
    assert who(typed(ivan)) == ivan["login"]
    assert who(scan(maria)) == maria["login"]
    assert who(typed(teacher("post", f"pupils/{maria['id']}/reset/").json())) == maria["login"]


def test_a_whole_class_signs_in_at_one_address_after_three_slips_each(teacher):
    for card in teacher.add("\n".join(f"Pupil {n}" for n in range(36))):
        tablet = Client()
        for _ in range(3):
            sign_in(tablet, card["login"], card["password"][1:])
        assert sign_in(tablet, card["login"], card["password"]).status_code == 302


def test_a_new_card_voids_the_old_one_and_its_sessions(teacher, maria):
    tablet = scan(maria)
    new = teacher("post", f"pupils/{maria['id']}/reset/").json()
    assert (new["id"], new["login"]) == (maria["id"], maria["login"])
    assert who(tablet) is who(scan(maria)) is who(typed(maria)) is None
    assert who(scan(new)) == who(typed(new)) == maria["login"]


@pytest.mark.parametrize("path", ["pupils/{id}/place/", "members/{login}/"])
def test_a_removed_pupil_is_locked_out_until_put_back(teacher, maria, path):
    tablet = scan(maria)
    assert teacher("delete", path.format(**maria)).status_code == 204
    assert who(tablet) is who(scan(maria)) is who(typed(maria)) is None
    assert teacher("post", f"pupils/{maria['id']}/reset/").status_code == 409
    assert teacher("post", "pupils/reset/").json() == []
    assert who(scan(teacher("post", f"pupils/{maria['id']}/place/").json())) == maria["login"]
    assert teacher("post", f"pupils/{maria['id']}/place/").status_code == 409


def test_nothing_can_be_done_to_one_who_joined_or_to_another_classs_pupil(teacher, maria, ada, ben):
    groups.join(ben, teacher.group)
    assert "ben joined 3Б by its link" in str(ada.notices.get())
    (outsider,) = Teacher(teacher.client, groups.create(ada, "4A")).add(IVAN)
    acts = ["post reset/", "put ", "delete ", "get export/", "post place/", "delete place/"]
    for pk in (ben.pk, ada.pk, outsider["id"]):
        for method, path in (act.split(" ") for act in acts):
            assert teacher(method, f"pupils/{pk}/{path}", name="X").status_code == 404
        assert teacher.press(f"{pk}/", action="delete").status_code == 404
    assert [card["id"] for card in teacher("post", "pupils/reset/").json()] == [maria["id"]]


def test_a_pupil_cannot_take_the_account_out_of_the_teachers_hands(teacher, maria, ben):
    tablet, club = scan(maria), groups.create(ben, "Club")
    secret = {"password": maria["password"]}
    for path, body in {
        "/api/v1/tokens/": {"name": "mine"},
        "/api/v1/groups/": {"name": "mine"},
        "/api/v1/me/deletion/": secret,
        f"/api/v1/group-invitations/{club.invitation_key}/": {},
        f"{teacher.api}pupils/{maria['id']}/reset/": {},
    }.items():
        assert tablet.post(path, body, "application/json").status_code == 403, path
    for path in ("/accounts/", "/accounts/password/change/", "/accounts/delete/"):
        assert tablet.post(path, secret | {"email": "m@example.org"}).status_code == 403, path
    assert tablet.delete(f"{teacher.api}members/{maria['login']}/").status_code == 403
    assert teacher("post", "teachers/", name=maria["login"]).status_code == 400


def test_a_second_teacher_looks_after_pupils_but_only_the_owner_deletes(teacher, colleague, maria):
    assert colleague("post", f"pupils/{maria['id']}/reset/").status_code == 200
    assert colleague("delete", f"pupils/{maria['id']}/").status_code == 403
    assert colleague("put", "owner/", name="ben").status_code == 403
    challenge = {"code": "b4x4-a", "group": teacher.group.pk}
    assert colleague.client.post("/api/v1/challenges/", challenge).status_code == 201
    teacher("delete", "teachers/ben/")
    assert colleague("post", f"pupils/{maria['id']}/reset/").status_code == 403
    assert "a teacher of the class first" in teacher("put", "owner/", name="ben").json()["detail"]


def test_only_someone_who_joined_can_be_made_a_teacher(teacher, ben):
    assert teacher("post", "teachers/", name="ben").status_code == 400


def test_a_class_that_was_handed_over_outlives_its_first_owner(teacher, colleague, maria):
    assert teacher("put", "owner/", name="ben").status_code == 204
    assert teacher("get", "pupils/").status_code == 200
    assert teacher("delete", f"pupils/{maria['id']}/").status_code == 403
    assert teacher.client.post("/api/v1/me/deletion/", {"password": PASSWORD}).status_code == 204
    assert colleague.names() == [MARIA]
    assert who(scan(maria)) == maria["login"]


@pytest.fixture
def maria_has_raced(teacher, maria):
    tablet = scan(maria)

    def post(path, **body):
        response = tablet.post(f"/api/v1/{path}", body, "application/json")
        assert response.status_code < 300, response.content
        return response.json()

    room = teacher.client.post("/api/v1/rooms/", {"group": teacher.group.pk}).json()
    post("rooms/join/", pin=room["pin"])
    sent = {"code": "b4x4-a", "group": teacher.group.pk, "creator_plays": False}
    teacher.client.post("/api/v1/challenges/", sent)
    post(f"runs/{post('runs/', code='b4x4-a')['id']}/finish/", moves=quick_log("b4x4-a"))


def is_erased(card):
    stored = all_that_is_stored()
    return card["name"] not in stored and card["login"] not in stored


@pytest.mark.usefixtures("maria_has_raced")
def test_a_teacher_exports_and_erases_a_child(teacher, maria):
    data = json.loads(teacher("get", f"pupils/{maria['id']}/export/").getvalue())
    assert data["player"]["real_name"] == MARIA
    assert len(data["leaderboard.Run.player"]) == 1
    assert "password" not in data["player"]
    assert "digest" not in data["accounts.LoginCard.player"][0]
    assert teacher("delete", f"pupils/{maria['id']}/").status_code == 204
    assert is_erased(maria)


@pytest.mark.usefixtures("maria_has_raced")
@pytest.mark.parametrize("what", ["class", "owner"])
def test_deleting_says_what_happens_to_the_pupils_first(teacher, colleague, maria, what):
    client, tablet = teacher.client, scan(maria)

    def delete(agreed):
        if what == "class":
            return client.delete(f"{teacher.api}?delete_pupils={agreed}")
        return client.post("/api/v1/me/deletion/", {"password": PASSWORD, "delete_pupils": agreed})

    page, form = "/accounts/delete/", {"password": PASSWORD}
    if what == "class":
        page = client.post(f"/groups/{teacher.group.pk}/delete/")["Location"]
    assert "1 pupil’s account is deleted" in client.post(page, form, format="multipart").text
    assert delete(False).json()["code"] == "has_pupils"
    assert who(tablet) == maria["login"]

    assert delete(True).status_code == 204
    assert who(tablet) is who(scan(maria)) is None
    assert Player.objects.get(pk=maria["id"]).is_pupil
    deletion.resume()
    assert is_erased(maria)
    assert who(colleague.client) == "ben"


@pytest.mark.parametrize("model", ["player", "playergroup"])
def test_the_admin_deletes_pupils_with_their_class_and_says_so(teacher, maria, admin_client, model):
    pk = teacher.group.owner_id if model == "player" else teacher.group.pk
    page = f"/admin/accounts/{model}/{pk}/delete/"
    assert "Pupils’ accounts, with all their results: 1" in admin_client.get(page).text
    admin_client.post(page, {"post": "yes"})
    deletion.resume()
    assert not PlayerGroup.objects.exists()
    assert is_erased(maria)


def test_two_teachers_who_add_one_list_at_once_do_not_double_it(transactional_db, ada, monkeypatch):
    group, both_have_looked, new = groups.create(ada, "3B"), threading.Barrier(2), Secret.new

    def hash_together():
        both_have_looked.wait(timeout=30)
        return new()

    def add(_):
        with closing(connection):
            return len(roster.add(group, read_list(MARIA)))

    monkeypatch.setattr(Secret, "new", hash_together)
    with ThreadPoolExecutor(2) as teachers:
        assert sorted(teachers.map(add, "ab")) == [0, 1]
    assert group.pupils.count() == 1


def test_a_login_that_is_taken_is_drawn_again(teacher, maria, monkeypatch):
    free = "222-2222" if maria["login"] != "222-2222" else "333-3333"
    monkeypatch.setattr("accounts.cards.new_login", iter([maria["login"], free]).__next__)
    assert [card["login"] for card in teacher.add(IVAN)] == [free]
