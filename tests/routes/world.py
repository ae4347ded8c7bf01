"""A site with one of everything, nearly all of it Ada's."""

import json
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlsplit

from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

import background.leases
import ratings.tasks
from accounts import mailing
from accounts.models import Player
from accounts.signin.passwords import reset_link
from printing.drafts import editing, filling
from printing.models import Draft, PrintOrder
from printing.workers import leases, turns
from tests.conftest import PASSWORD
from tests.schooling import add_teacher, make_class
from tests.system.journeys import quick_log

MAZE = "b4x4-world"
WORDS = "hedge, A green wall\ngarden, Where it grows\ngate, The way in\ncentre, The goal"
PUPILS = ["Mira Petrova", "Noor Haddad"]
LISTED = ["Ivy Moss", "Rex Fern"]


@dataclass
class World:
    #: The player in each role; a guest is nobody.
    players: dict[str, Player | None]
    #: What each `$name` in the table stands for.
    names: dict[str, object]

    def client(self, role, **options):
        client = APIClient(**options)
        if player := self.players[role]:
            client.force_login(player)
        return client


class _Actor:
    def __init__(self, player):
        self.player, self.client = player, APIClient()
        self.client.force_login(self.player)

    def __call__(self, path, /, **body):
        response = self.client.post(f"/api/v1/{path}", body, format="json")
        assert response.status_code < 300, response.content
        return response.json() if response.content else None


def _account(name, **fields):
    return _Actor(Player.objects.create_user(name, f"{name}@example.org", PASSWORD, **fields))


def build_world():
    ada, ben, cleo, dev, eve, tess = map(_account, ["ada", "ben", "cleo", "dev", "eve", "tess"])
    sam = _account("sam", is_staff=True, is_superuser=True)
    class_, pupils = make_class(ada.player, *PUPILS, name="Class 3B")
    add_teacher(class_, tess.player)
    names = {
        "password": PASSWORD,
        **_people(ada, friend=cleo, blocked=dev, asking=eve),
        **_puzzles(ada),
        **_runs(ada, cleo),
        **_orders(ada),
        **_book(ada),
        **_rooms(ada, cleo),
        **_cards(ada, class_),
        **_class(ada, class_, *pupils),
        **_tasks(ada, class_, *pupils),
        "challenge": ada("challenges/", code=MAZE, invite=["cleo"])["id"],
        "sealed": ada("challenges/", mode="sealed", kind="maze")["id"],
    }
    ratings.tasks.settle()
    roles = {"guest": None, "owner": ada.player, "stranger": ben.player, "staff": sam.player}
    return World({**roles, "pupil": pupils[0], "teacher": tess.player}, names)


def _key_in(link):
    return link.rstrip("/").rpartition("/")[2]


def _people(ada, friend, blocked, asking):
    invitation = _key_in(ada("me/invitation/")["invitation"])
    friend(f"invitations/{invitation}/")
    asking("friends/", name="ada")
    ada("blocks/", name=blocked.player.username)
    group = ada("groups/", name="Class 4")
    friend(f"group-invitations/{_key_in(group['invitation'])}/")
    choice = [ada.player.pk, mailing._proof(ada.player)]
    return {
        "invitation": invitation,
        "group": group["id"],
        "group_scope": group["scope"],
        "group_key": _key_in(group["invitation"]),
        "token": ada("tokens/", name="script")["id"],
        "email_link": reverse("email-choice", args=choice),
        "reset_link": urlsplit(reset_link(friend.player)).path,
    }


def _puzzles(ada):
    sudoku = ada("puzzles/", kind="sudoku", level="easy")
    return {
        "maze": MAZE,
        "sudoku": sudoku["code"],
        "grid": sudoku["givens"],
        "mines": ada("puzzles/", kind="minesweeper", width=9, height=9, mines=10)["code"],
        "crossword": ada("puzzles/", kind="crossword", words=WORDS)["code"],
        "list": ada("crossword/lists/", name="Gardens", words=WORDS)["id"],
    }


def _runs(ada, rival):
    for actor in (rival, ada):
        finished = actor("runs/", code=MAZE)["id"]
        assert actor(f"runs/{finished}/finish/", moves=quick_log(MAZE))["status"] == "ranked"
    mines = ada("puzzles/", kind="minesweeper", width=9, height=9, mines=10)["code"]
    return {
        "log": json.dumps(quick_log(MAZE)),
        "finished_run": finished,
        "open_run": ada("runs/", code=MAZE)["id"],
        "sudoku_run": ada("runs/", code=ada("puzzles/", kind="sudoku", level="easy")["code"])["id"],
        "mines_run": ada("runs/", code=mines)["id"],
    }


def _rooms(ada, racer):
    """One in its lobby, and one between two rounds."""
    lobby, played = (ada("rooms/", width=6, height=6, host_plays=False) for _ in range(2))
    for room in (played, lobby):
        place = racer("rooms/join/", pin=room["pin"])["me"]["id"]
    ada(f"rooms/{played['id']}/start/")
    ada(f"rooms/{played['id']}/end/")
    ada(f"rooms/{played['id']}/replay/")
    return {"room": lobby["id"], "pin": lobby["pin"], "place": place, "played_room": played["id"]}


def _cards(ada, class_):
    """Two more pupils, from a list. One of them has been removed."""
    path = f"groups/{class_.pk}/pupils/"
    listed, removed = ada(path, names="\n".join(LISTED))
    ada.client.delete(f"/api/v1/{path}{removed['id']}/place/")
    return {
        "listed_pupil": listed["id"],
        "removed_pupil": removed["id"],
        **{f"card_{part}": listed[part] for part in ("key", "login", "password")},
    }


def _class(ada, class_, pupil, classmate):
    """Ada owns it, and Tess is its second teacher."""
    as_pupil, as_classmate = _Actor(pupil), _Actor(classmate)
    run = as_classmate("runs/", code=MAZE)["id"]
    assert as_classmate(f"runs/{run}/finish/", moves=quick_log(MAZE))["status"] == "ranked"
    room = ada("rooms/", width=6, height=6, host_plays=False, group=class_.pk)
    place = as_pupil("rooms/join/", id=room["id"])["me"]["id"]
    return {
        "class": class_.pk,
        "class_scope": class_.scope,
        "class_room": room["id"],
        "class_challenge": ada("challenges/", code=MAZE, group=class_.pk, members_only=True)["id"],
        "pupil": pupil.pk,
        "pupil_place": place,
        "classmate_login": classmate.username,
        "classmate_run": run,
    }


def _tasks(ada, class_, pupil, classmate):
    due = f"{timezone.now() + timedelta(days=7):%Y-%m-%dT%H:%M}"
    terms = {"kind": "maze", "width": 4, "height": 4, "due": due}
    task = ada(f"groups/{class_.pk}/tasks/", **terms, podium_only=True)
    homework = ada(f"groups/{class_.pk}/tasks/", **terms, homework=True)
    sheets = {each["player"]: _key_in(each["url"]) for each in homework["assignments"]}
    return {
        "due": due,
        "task": task["id"],
        "task_challenge": task["assignments"][0]["challenge"],
        "homework": homework["id"],
        "sheet": sheets[pupil.pk],
        "classmate_sheet": sheets[classmate.pk],
    }


def _orders(ada):
    orders = {"order": ada("print-orders/", count=1)["id"]}
    orders["zip_order"] = ada("print-orders/", count=1, format="zip")["id"]
    paperback = {"count": 22, "width": 4, "height": 4, "printer": "kdp", "title": "Gardens"}
    orders["paperback"] = ada("print-orders/", **paperback)["id"]
    while part := leases.claim():
        turns.carry_out(part)
    return {**orders, "queued_order": ada("print-orders/", count=1)["id"]}


def _book(ada):
    options = {"title": "Gardens", "printer": "kdp", "paper": "6x9", "answers": True}
    chapter = {"kind": "maze", "title": "Gardens", "count": 7, "width": 4, "height": 4}
    draft = editing.start(ada.player, options, [chapter, chapter])
    filling.carry_out(background.leases.claim(Draft.objects.all()))
    draft.refresh_from_db()
    return {"book": draft.pk, "chapter": draft.chapters[0]["key"], "book_maze": draft.all_codes[0]}


def typed_text():
    """What people have typed into this site, which no language changes."""
    names = Player.objects.values_list("username", flat=True)
    labels = ["Class 4", "Class 3B", "Gardens", "script"]
    # Homework's title is worded once, in its class's language.
    labels += filter(None, (order.design.title for order in PrintOrder.objects.all()))
    return [*names, WORDS, WORDS.upper(), *PUPILS, *LISTED, *labels]
