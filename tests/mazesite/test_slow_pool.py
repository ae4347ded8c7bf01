import os
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from mazesite.serving import slow_pool
from mazesite.serving.slow_pool import FairQueue, SlowPool, TooSlowError
from mazesite.serving.slow_processes import MOST_BYTES, pickled
from puzzles import registry, slow_work
from puzzles.catalogue import SealedError
from puzzles.engine.errors import OptionError
from puzzles.slow_work import BusyError, Job
from tests.system.harness import wait_for


@pytest.fixture(scope="module")
def pool():
    yield (pool := SlowPool(1))
    pool.close()


def job(work, *arguments, key=None):
    return Job(partial(work, *arguments), "sort", "client", key)


def count_waiting(queue):
    with queue._lock:
        return sum(len(tickets) for line in queue._lines.values() for tickets in line.values())


def test_sorts_take_turns_and_so_do_the_clients_of_one_sort():
    queue, served = FairQueue(1), []
    asked = [*[("crossword", "school")] * 3, ("crossword", "home"), ("pdf", "school")]

    def take_turn(request):
        with queue.turn(*request):
            served.append(request)

    with ThreadPoolExecutor(len(asked)) as threads, queue.turn("sudoku", "school"):
        for count, request in enumerate(asked, 1):
            threads.submit(take_turn, request)
            wait_for(lambda count=count: count_waiting(queue) == count, "it to join the queue")
    assert served == [asked[0], asked[4], asked[3], asked[1], asked[2]]


def test_one_sort_leaves_a_place_for_others_and_a_long_wait_is_refused(monkeypatch):
    monkeypatch.setattr(slow_pool, "WAIT_SECONDS", 0.01)
    queue = FairQueue(2)
    with queue.turn("crossword", "school"):
        with pytest.raises(BusyError), queue.turn("crossword", "home"):
            pass
        with queue.turn("sudoku", "home"), pytest.raises(BusyError), queue.turn("pdf", "home"):
            pass
    with queue.turn("crossword", "home"):
        assert count_waiting(queue) == 0


def test_one_address_cannot_fill_the_queue(monkeypatch):
    monkeypatch.setattr(slow_pool, "MOST_WAITING_FOR_ONE", 2)
    queue = FairQueue(1)

    def take_turn(client):
        with queue.turn("crossword", client):
            return client

    with ThreadPoolExecutor(3) as threads, queue.turn("crossword", "school"):
        taken = [threads.submit(take_turn, client) for client in ["school", "school", "home"]]
        wait_for(lambda: count_waiting(queue) == 3, "all to join the queue")
        with pytest.raises(BusyError):
            take_turn("school")
    assert [each.result() for each in taken] == ["school", "school", "home"]


def test_work_is_charged_to_whoever_asked(pool):
    before = slow_work.account.seconds
    assert pool.run(job(sum, range(1_000_000))) == 499_999_500_000
    assert slow_work.account.seconds > before


def test_an_error_comes_back_with_where_it_happened(pool):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        pool.run(job(int, "maze"))
    assert "Traceback" in raised.value.__notes__[0]
    with pytest.raises(TypeError, match="cannot pickle"):
        pool.run(job(threading.Lock))


def test_all_who_ask_with_one_key_share_one_result(pool, monkeypatch):
    asked = threading.Semaphore(0)

    class Counted(dict):
        def setdefault(self, *arguments):
            shared = super().setdefault(*arguments)
            asked.release()
            return shared

    monkeypatch.setattr(pool, "_under_way", Counted())
    drawing = job(os.urandom, 16, key="one")
    with ThreadPoolExecutor(5) as threads, pool._queue.turn("other", "client"):
        results = [threads.submit(pool.run, drawing) for _ in range(5)]
        assert all(asked.acquire(timeout=60) for _ in results)
    (shared,) = {each.result() for each in results}
    assert pool.run(drawing) != shared


def test_a_process_that_hangs_or_has_grown_is_replaced(pool, monkeypatch):
    first = pool.run(job(os.getpid))
    monkeypatch.setattr(slow_pool, "WORK_SECONDS", 0.1)
    with pytest.raises(TooSlowError):
        pool.run(job(time.sleep, 600))
    monkeypatch.undo()
    second = pool.run(job(os.getpid))
    pool.run(job(take_memory))
    assert len({first, second, pool.run(job(os.getpid))}) == 3


def take_memory():
    return len(b"x" * MOST_BYTES)


def test_refusals_and_kinds_come_through_pickling_as_they_were():
    kind = registry.sites()[0].kind
    errors = [SealedError(), OptionError("width", "Too wide.")]
    copied_kind, *copies = pickle.loads(pickled([kind, *errors]))
    assert copied_kind is kind
    for error, copy in zip(errors, copies, strict=True):
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
