"""Players who keep finishing mazes and retry as the play page does, whatever breaks."""

import threading
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.system import journeys
from tests.system.harness import wait_for

CODES = ["b4x4-race", "p4x4-race", "k4x4-race"]
MOST_RUNS_EACH = 2000


class Race:
    def __init__(self, site, players):
        names = [f"racer{letter}" for letter in "abcdefgh"[:players]]
        self.players = {name: site.sign_up(name) for name in names}
        #: The status and time of each run whose finish was answered, by its id.
        self.acknowledged = {}
        self.retries = []

    def __enter__(self):
        self._over = threading.Event()
        self._pool = ThreadPoolExecutor(len(self.players))
        self._racers = [self._pool.submit(self._race, each) for each in self.players.values()]
        return self

    def __exit__(self, *_):
        self._over.set()
        self._pool.shutdown()
        for racer in self._racers:
            racer.result()

    def wait_for_finishes(self, count):
        goal = len(self.acknowledged) + count
        wait_for(lambda: len(self.acknowledged) >= goal, f"{count} more finishes")

    def stored_runs(self):
        runs = [run for runs in self._runs_by_player().values() for run in runs]
        assert len({run["id"] for run in runs}) == len(runs)
        return {run["id"]: (run["status"], run["time_ms"]) for run in runs}

    def check_boards(self):
        """Each board equals a recount from the runs."""
        runs = self._runs_by_player()
        for code in CODES:
            bests = {name: best for name in runs if (best := _best_time(runs[name], code))}
            board = journeys.every_result(self.players["racera"], f"leaderboards/{code}/")
            assert {row["player"]: row["time_ms"] for row in board} == bests
            assert [row["time_ms"] for row in board] == sorted(bests.values())
            assert [row["rank"] for row in board] == list(range(1, len(bests) + 1))

    def _runs_by_player(self):
        return {name: journeys.every_result(each, "runs/") for name, each in self.players.items()}

    def _race(self, player):
        for number in range(MOST_RUNS_EACH):
            if self._over.wait(0.1):
                return
            code = CODES[number % len(CODES)]
            # The pace varies, so that bests keep changing.
            log = journeys.quick_log(code, gap_ms=41 + (len(self.acknowledged) * 7) % 23)
            run = self._persist(player, "runs/", code=code)["id"]
            self._persist(player, f"runs/{run}/start/")
            result = self._persist(player, f"runs/{run}/finish/", moves=log)
            self.acknowledged[run] = (result["status"], result["time_ms"])

    def _persist(self, player, path, **body):
        def attempt():
            try:
                response = player.post(path, **body)
            except requests.RequestException as error:
                self.retries.append(type(error).__name__)
                return None
            if response.status_code == 503:
                self.retries.append(response.text)
                return None
            return [journeys.ok(response)]

        return wait_for(attempt, f"an answer to {path}")[0]


def _best_time(runs, code):
    times = [run["time_ms"] for run in runs if (run["code"], run["status"]) == (code, "ranked")]
    return min(times, default=None)
