"""Two days in the life of a small site, played out with a release's own code.

It returns the visits by which a later release shows that it has opened the site whole.
"""

from datetime import timedelta
from urllib.parse import urlsplit

import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import mailing
from accounts.models import Player
from accounts.signin.passwords import reset_link
from leaderboard import moderation
from leaderboard.models import Run
from minesweeper import jobs
from minesweeper.models import SurveyJob
from printing.workers import leases, turns
from puzzles import catalogue

PASSWORD = "a long walk in the hedges"
MAZE = "b6x6-kept"
SMALL_MAZE = {"kind": "maze", "algorithm": "kruskal", "width": 8, "height": 8}
BEGINNER = {"kind": "minesweeper", "width": 9, "height": 9, "mines": 10}
LEAGUE = "leagues/minesweeper/beginner-standard/"
WORDS = "hedge, A green wall\ngarden, Where it grows\ngate, The way in\ncentre, The “goal”"
#: What a new result must share with the release's. Its wording may change.
VERDICT = ["status", "time_ms", "rank"]


def main():
    end = timezone.now()
    with time_machine.travel(end - timedelta(days=2), tick=False) as clock:
        return History(clock, end).play_out()


def address(path):
    return path if path.startswith("/") else f"/api/v1/{path}"


def key_in(link):
    return link.rstrip("/").rpartition("/")[2]


def winning_log(run, gap_ms=1200):
    puzzle = catalogue.build(*catalogue.read_code(Run.objects.get(pk=run).puzzle.code))
    moves = puzzle.kind.winning_moves(puzzle.content)
    return [[number * gap_ms, move] for number, move in enumerate(moves)]


class Person:
    def __init__(self, name, clock):
        self.name, self.clock, self.client = name, clock, Client(SERVER_NAME="127.0.0.1")
        if name != "guest":
            self.player = Player.objects.create_user(name, "parent@home.example", PASSWORD)
            self.client.force_login(self.player)

    def post(self, path, /, **body):
        self.clock.shift(0.1)
        response = self.client.post(address(path), body, "application/json")
        assert response.status_code < 300, (path, response.content)
        return response.json() if response.content else None

    def start(self, path="runs/", **body):
        run = self.post(path, **body)["id"]
        self.post(f"runs/{run}/start/")
        return run

    def finish(self, run, log):
        self.clock.shift(log[-1][0] / 1000)
        return self.post(f"runs/{run}/finish/", moves=log)["status"]

    def win(self, path="runs/", gap_ms=1200, status="ranked", **body):
        run = self.start(path, **body)
        assert self.finish(run, winning_log(run, gap_ms)) == status
        return run


class History:
    def __init__(self, clock, end):
        self.clock, self.end = clock, end
        self.people = [Person(name, clock) for name in ["ada", "ben", "Zoë", "dev", "eve", "guest"]]
        self.ada, self.ben, self.zoe, self.dev, self.eve, self.guest = self.people
        #: Requests that change nothing, and those that carry on where people left off.
        self.looks, self.sequel = [], []

    def play_out(self):
        token = self.ada.post("tokens/", name="script")["token"]
        self.meet()
        self.play_each_kind()
        self.moderate()
        self.race()
        self.clock.move_to(self.end - timedelta(minutes=10))
        self.order_prints()
        self.draw_charts()
        self.leave_games_open()
        self.come_back()
        assert timezone.now() < self.end
        people = {each.name: {"session": each.client.session.session_key} for each in self.people}
        people |= {"script": {"token": token}, "stranger": {}}
        return {"people": people, "steps": self.looks + self.sequel}

    def look(self, who, *paths):
        self.looks += [{"who": who.name, "path": address(path)} for path in paths]

    def later(self, name, path, **details):
        self.sequel.append({"who": name, "path": address(path), **details})

    def meet(self):
        ada = self.ada
        invitation = key_in(ada.post("me/invitation/")["invitation"])
        group = ada.post("groups/", name="Class 4 <b>")
        for friend in (self.ben, self.zoe):
            friend.post(f"invitations/{invitation}/")
            friend.post(f"group-invitations/{key_in(group['invitation'])}/")
        self.dev.post("friends/", name="ada")
        ada.post("blocks/", name="eve")
        self.look(ada, "me/", "friends/", "friend-requests/received/", "blocks/", "tokens/")
        self.look(ada, "groups/", f"groups/{group['id']}/members/", f"/groups/{group['id']}/")
        self.look(ada, f"leaderboards/{MAZE}/?scope={group['scope']}", "/friends/", "/accounts/")
        self.look(self.dev, f"/invite/{invitation}/", f"/join/{key_in(group['invitation'])}/")
        self.look(ada, reverse("email-choice", args=[ada.player.pk, mailing._proof(ada.player)]))
        for who in (ada, self.ben, self.zoe):
            self.look(who, "inbox/", "runs/", "me/puzzles/", "challenges/")
            self.look(who, "/inbox/", "/my/runs/", "/my/puzzles/", "/challenges/")
            self.look(self.dev, f"players/{who.name}/", f"players/{who.name}/bests/")
            self.look(ada, f"/players/{who.name}/")

    def play_each_kind(self):
        ada, ben = self.ada, self.ben
        word_list = ada.post("crossword/lists/", name="Gardens", words=WORDS)["id"]
        self.look(ada, "crossword/lists/", f"crossword/lists/{word_list}/", "/crosswords/lists/")
        # A code that is only on paper still needs its words.
        printed = self.guest.post("puzzles/", kind="crossword", words=f"{WORDS}\ndeer, A doe")
        self.look(ben, f"puzzles/{printed['code']}/")
        self.later("stranger", f"puzzles/{printed['code']}/")
        kinds = [
            {"kind": "sudoku", "level": "easy"},
            BEGINNER,
            {"kind": "crossword", "words": WORDS},
        ]
        codes = [MAZE, *(self.dev.post("puzzles/", **fields)["code"] for fields in kinds)]
        for code in codes:
            runs = [ada.win(code=code), ben.win(code=code, gap_ms=1100)]
            self.look(ada, f"puzzles/{code}/", f"leaderboards/{code}/", f"/play/{code}/")
            self.look(ada, f"/play/{code}/board/", f"/runs/{runs[0]}/result/", f"/runs/{runs[1]}/")
            self.later("ada", f"runs/{runs[1]}/replay/", body={})
            self.later("ada", f"runs/{runs[0]}/finish/", body={"moves": winning_log(runs[0])})
        assert ada.client.put(address("me/puzzles/b5x5-saved/")).status_code == 204

        self.zoe.post(f"puzzles/{MAZE}/solution/")
        self.zoe.win(code=MAZE, status="assisted")
        run = self.zoe.start(code=codes[2])
        rows = self.dev.post(f"puzzles/{codes[2]}/solution/")["solution"]
        y, x = divmod("".join(rows).index("*"), BEGINNER["width"])
        assert self.zoe.finish(run, [[0, f"open {x},{y}"]]) == "unranked"

    def moderate(self):
        self.dev.win(code=MAZE, gap_ms=0, status="held")
        moderation.rule(Run.objects.get(pk=self.dev.win(code=MAZE)), Run.Ruling.REMOVED)
        self.ada.post(f"runs/{self.dev.win(code=MAZE, gap_ms=1300)}/report/", note="Too good")
        self.eve.win(code=MAZE, gap_ms=900)
        moderation.suspend(self.eve.player)
        self.look(self.dev, "runs/", "players/eve/")

    def race(self):
        ada, ben = self.ada, self.ben
        for fields in [
            {"code": MAZE},
            *({"mode": mode, **SMALL_MAZE} for mode in ["sealed", "fog"]),
        ]:
            challenge = self.challenge(**fields)
            ada.win(f"challenges/{challenge}/runs/")
            ben.win(f"challenges/{challenge}/runs/", gap_ms=1000)
        self.look(ada, f"challenges/{ben.post(f'challenges/{challenge}/rematch/')['id']}/")
        for who in (ada, ben):
            who.win(f"{LEAGUE}runs/")
        for _ in range(2):
            ada.win("daily/maze/runs/")
            self.clock.shift(timedelta(hours=20))
        self.look(ada, "daily/maze/", "daily/maze/archive/", "/daily/maze/", "/daily/maze/archive/")
        self.look(ben, LEAGUE, f"{LEAGUE}?by=efficiency", f"/{LEAGUE}")

    def challenge(self, **fields):
        challenge = self.ada.post("challenges/", invite=["ben"], **fields)["id"]
        for who in (self.ada, self.ben):
            self.look(who, f"challenges/{challenge}/", f"/challenges/{challenge}/")
        return challenge

    def order_prints(self):
        ada = self.ada
        for extension in ["pdf", "zip"]:
            order = ada.post("print-orders/", count=1, format=extension, **SMALL_MAZE)["id"]
            turns.take_turn()
            self.look(ada, f"print-orders/{order}/{extension}/", f"/print/?again={order}")
        self.look(ada, "print-orders/", "/print/orders/")
        # One order is left with its pages drawn but not bound, and one is not begun.
        unfinished = [ada.post("print-orders/", count=2, title="Rätsel", **SMALL_MAZE)["id"]]
        while (part := leases.claim()).step != "bind":
            turns.carry_out(part)
        unfinished.append(ada.post("print-orders/", kind="sudoku", level="easy", count=2)["id"])
        self.sequel.append({"wait": 60})
        for order in unfinished:
            self.later("ada", f"print-orders/{order}/", only=["status", "pages", "count"])
            self.later("ada", f"print-orders/{order}/pdf/", only=[])

    def draw_charts(self):
        """One is finished, and one is under way."""
        for samples in [20, 70]:
            fields = {"rows": 16, "columns": 30, "samples": samples}
            page = self.ada.client.post("/minesweeper/lab/highest/", fields).url
            jobs.advance(SurveyJob.objects.get(samples_done=0).key, 0)
            self.look(self.ada, page)
            self.later("ada", page.replace("/?", ".csv?"))
        assert SurveyJob.objects.filter(work_left__gt=0, samples_done__gt=0).count() == 1

    def leave_games_open(self):
        ada, ben = self.ada, self.ben
        self.ben.win("daily/sudoku/runs/")
        self.look(ada, "daily/sudoku/")
        fog = self.challenge(mode="fog", **SMALL_MAZE)
        ada.win(f"challenges/{fog}/runs/")
        sudoku, mines = (
            self.dev.post("puzzles/", **fields)["code"]
            for fields in [{"kind": "sudoku", "level": "easy"}, BEGINNER]
        )
        answered = [ben.start(f"challenges/{fog}/runs/"), ben.start(code=mines)]
        for run in answered:
            log = winning_log(run, gap_ms=300)
            ben.post(f"runs/{run}/moves/", moves=log[:3], **{"from": 0})
            self.later("ben", f"runs/{run}/moves/", body={"from": 2, "moves": log[2:5]})
        for run in [*answered, ben.start(code=sudoku), ben.start(code="k5x5-open")]:
            log = winning_log(run, gap_ms=300)
            self.later("ben", f"runs/{run}/finish/", body={"moves": log}, only=VERDICT)
        self.later("ada", f"challenges/{fog}/", only=["status", "code", "results"])

    def come_back(self):
        self.guest.win(code=MAZE, gap_ms=800, status="unranked")
        self.later("guest", "/accounts/login/", body={"login": "DEV", "password": PASSWORD})
        self.later("stranger", f"leaderboards/{MAZE}/")
        self.later("script", "me/", only=["player"])
        self.later("stranger", urlsplit(reset_link(self.zoe.player)).path)
        self.later("ada", "me/export/", only=[])
        self.later("ben", "me/deletion/", body={"password": PASSWORD})
        self.later("stranger", f"leaderboards/{MAZE}/")
