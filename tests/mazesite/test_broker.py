from concurrent.futures import ThreadPoolExecutor
from queue import Empty

from kombu import Connection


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
