"""Runs inside a site: seeds it, then answers each address on standard input with its time."""

import sys
import time

from django.db import connection
from rest_framework.test import APIClient

from accounts.models import Player
from benchmarks.lists.seeding import seed
from crosswords.models import SavedList
from mazesite.query_planner import analyse_tables
from printing.models import PrintOrder


def time_addresses(times: int) -> None:
    ada = Player.objects.create_user("ada")
    client = APIClient(headers={"Host": "127.0.0.1"})
    client.force_login(ada)
    client.post("/api/v1/print-orders/", {"count": 1}, format="json")
    words = {"name": "Gardens", "words": "hedge, A green wall\ngate, The way in"}
    client.post("/api/v1/crossword/lists/", words, format="json")
    names = seed(ada, PrintOrder.objects.get(), SavedList.objects.get(), times)
    answer_with_times(client, names)


def answer_with_times(client: APIClient, names: dict[str, object]) -> None:
    # PostgreSQL works in another process, so there only the time that passes will do.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    for line in sys.stdin:
        if line.strip() == "ANALYZE":
            analyse_tables()
            continue
        began = clock()
        response = client.get(line.strip().format(**names))
        ms = (clock() - began) * 1000
        assert response.status_code == 200, f"{line} gave {response.status_code}"
        print(ms, flush=True)
