from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Empty

from kombu import Connection

from mazesite import broker, health, scheduling
from mazesite.celery import app


def connect(folder):
    return Connection(transport="mazesite.broker:Transport", transport_options={"folder": folder})


def drain(folder):
    bodies = []
    with connect(folder) as connection, connection.SimpleQueue("jobs", no_ack=True) as queue:
        try:
            while True:
                bodies.append(queue.get_nowait().payload)
        except Empty:
            return bodies


def test_each_message_reaches_one_reader_in_order_and_a_damaged_one_is_dropped(tmp_path):
    with connect(tmp_path) as connection, connection.SimpleQueue("jobs") as queue:
        for number in range(60):
            queue.put(number)
    (tmp_path / "jobs" / "0-cut-short.json").write_text('{"body')
    with ThreadPoolExecutor(3) as readers:
        shares = list(readers.map(drain, [tmp_path] * 3))
    assert sorted(number for share in shares for number in share) == list(range(60))
    assert all(share == sorted(share) for share in shares)


def test_a_backlog_is_listed_once_and_not_for_each_message(tmp_path, monkeypatch):
    with connect(tmp_path) as connection, connection.SimpleQueue("jobs") as queue:
        for number in range(300):
            queue.put(number)
    listed, glob = [], Path.glob

    def counted(folder, pattern):
        found = list(glob(folder, pattern))
        listed.extend(found)
        return found

    monkeypatch.setattr(broker.Path, "glob", counted)
    assert drain(tmp_path) == list(range(300))
    assert len(listed) <= 3 * 300


def test_with_no_worker_the_scheduler_stops_adding_messages_and_stays_healthy(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(scheduling, "MOST_WAITING", 5)
    scheduler, queue = scheduling.Scheduler(app), tmp_path / app.conf.task_default_queue
    entry = scheduler.schedule["clean up"]
    with connect(tmp_path) as connection:
        for _ in range(20):
            scheduler.apply_async(entry, app.amqp.Producer(connection), advance=False)
        assert len(list(queue.iterdir())) == 5
        assert health.is_alive_here("scheduler")
        next(queue.iterdir()).unlink()
        scheduler.apply_async(entry, app.amqp.Producer(connection), advance=False)
        assert len(list(queue.iterdir())) == 5
