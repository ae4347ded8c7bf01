"""Challenges through the API. Tests read a sealed puzzle's code from the database."""

from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from leaderboard.models import Challenge, Run
from tests.playing import winning_log

MINUTE, HOUR, DAY = 60, 3600, 86_400
SMALL_MAZE = {"kind": "maze", "algorithm": "kruskal", "width": 8, "height": 8}


def create(who, **fields):
    response = who.post("challenges/", **fields)
    assert response.status_code == 201, response.content
    return response.json()["id"]


def create_sealed(who, **fields):
    return create(who, **{"mode": "sealed", **SMALL_MAZE, **fields})


def look(who, challenge, **query):
    response = who.get(f"challenges/{challenge}/", **query)
    assert response.status_code == 200, response.content
    return response.json()


def names(board):
    return [row["player"] for row in board["results"]]


def secret_code(challenge):
    return Challenge.objects.get(pk=challenge).puzzle.code


def begin(who, path):
    who.clock.shift(1)
    response = who.post(path)
    assert response.status_code == 201, response.content
    return response.json()["id"]


def enter(who, challenge):
    return begin(who, f"challenges/{challenge}/runs/")


def win(who, run, gap_ms=100):
    return who.finish(run, winning_log(Run.objects.get(pk=run).puzzle.code, gap_ms))


def race(who, challenge, gap_ms=100):
    return win(who, enter(who, challenge), gap_ms)


def refusal(response):
    return response.status_code, response.json()["code"]


def inbox_of(player):
    return [str(notice) for notice in player.notices.order_by("pk")]


def submit(who, path, **fields):
    return who.client.post(path, fields, format="multipart")


def at_once(work, items):
    def in_thread(item):
        try:
            return work(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(in_thread, items))
