"""Times each list, as a page and in the API. It runs inside the site, and prints its times."""

import json
import time

from django.db import connection
from rest_framework.test import APIClient

from accounts.models import Player
from benchmarks.lists.seeding import seed
from crosswords.models import SavedList
from mazesite.query_planner import analyse_tables
from printing.models import PrintOrder

LISTS = {
    "My mazes": ["/my/puzzles/", "/my/puzzles/?saved", "/api/v1/me/puzzles/"],
    "My runs": ["/my/runs/", "/my/runs/?page=999", "/api/v1/runs/", "/api/v1/me/games/"],
    "Home": ["/"],
    "Profile": ["/players/ada/", "/players/{friend}/", "/api/v1/players/ada/bests/"],
    "Board": [
        "/play/{maze}/",
        "/api/v1/leaderboards/{maze}/?scope=friends",
        "/api/v1/leaderboards/{maze}/?scope=group:{group}",
    ],
    "Friends": [
        "/friends/",
        "/api/v1/friends/",
        "/api/v1/friend-requests/received/",
        "/api/v1/friend-requests/sent/",
        "/api/v1/blocks/",
    ],
    "Groups": [
        "/groups/",
        "/groups/{group}/",
        "/api/v1/groups/",
        "/api/v1/groups/{group}/members/",
    ],
    "Inbox": ["/inbox/", "/api/v1/inbox/"],
    "Challenges": [
        "/challenges/",
        "/challenges/?group={group}",
        "/challenges/new/",
        "/api/v1/challenges/",
        "/api/v1/challenges/?group={group}",
    ],
    "One challenge": ["/challenges/{challenge}/", "/api/v1/challenges/{challenge}/"],
    "Dailies": ["/daily/maze/", "/daily/maze/archive/", "/api/v1/daily/maze/archive/"],
    "League": ["/leagues/minesweeper/beginner-standard/", "/api/v1/leagues/"],
    "Print orders": ["/print/orders/", "/api/v1/print-orders/"],
    "Word lists": ["/crosswords/lists/", "/api/v1/crossword/lists/"],
}
ROUNDS = 5
#: A list that has become quadratic is not asked for again and again.
PATIENCE_MS = 2000


def time_lists(times: int) -> None:
    ada = Player.objects.create_user("ada")
    client = APIClient(headers={"Host": "127.0.0.1"})
    client.force_login(ada)
    client.post("/api/v1/print-orders/", {"count": 1}, format="json")
    words = {"name": "Gardens", "words": "hedge, A green wall\ngate, The way in"}
    client.post("/api/v1/crossword/lists/", words, format="json")
    names = seed(ada, PrintOrder.objects.get(), SavedList.objects.get(), times)

    def time_all() -> dict[str, dict[str, float]]:
        return {
            name: {each: _least_ms(client, each.format(**names)) for each in addresses}
            for name, addresses in LISTS.items()
        }

    # PostgreSQL analyses its tables by itself, but a new SQLite site waits for the clean-up.
    found = {"SQLite before ANALYZE": time_all()} if connection.vendor == "sqlite" else {}
    analyse_tables()
    print(json.dumps(found | {connection.display_name: time_all()}))


def _least_ms(client: APIClient, address: str) -> float:
    # PostgreSQL works in another process, so there only the time that passes will do.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    taken: list[float] = []
    while len(taken) < ROUNDS and sum(taken) < PATIENCE_MS:
        began = clock()
        response = client.get(address)
        taken.append((clock() - began) * 1000)
        assert response.status_code == 200, f"{address}: {response.text}"
    return min(taken)
