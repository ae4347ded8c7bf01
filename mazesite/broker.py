"""The embedded broker: a Kombu transport whose queues are folders."""

import time
import uuid
from collections import defaultdict, deque
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):
    """A message is a file, which appears whole or not at all.

    Kombu's own filesystem channel writes in place, and a worker that reads half a file dies.
    """

    def __init__(self, connection: Any, **kwargs: Any) -> None:
        super().__init__(connection, **kwargs)
        # Listing the folder again for each message would make a backlog cost its square.
        self._listed: defaultdict[str, deque[Path]] = defaultdict(deque)

    def _folder(self, queue: str) -> Path:
        transport: Any = self.connection
        folder = Path(transport.client.transport_options["folder"], queue)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _messages(self, queue: str) -> list[Path]:
        return sorted(self._folder(queue).glob("*.json"))

    def _put(self, queue: str, message: Any, **_: object) -> None:
        draft = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4()}.draft"
        try:
            draft.write_text(dumps(message))
            draft.rename(draft.with_suffix(".json"))
        finally:
            draft.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        listed = self._listed[queue]
        while listed or self._list_again(queue):
            path = listed.popleft()
            try:
                text = path.read_bytes()
                path.unlink()
                return loads(text)
            except (FileNotFoundError, ValueError):
                continue  # Another worker took it, or a power cut emptied it.
        raise Empty

    def _list_again(self, queue: str) -> bool:
        self._listed[queue].extend(self._messages(queue))
        return bool(self._listed[queue])

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))

    def _purge(self, queue: str) -> int:
        messages = self._messages(queue)
        for path in messages:
            path.unlink(missing_ok=True)
        return len(messages)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "filesystem"
    #: An order waits this long twice: to start, and to share out its pages.
    polling_interval = 0.02
    #: So that a worker outlasts a full or missing disk, as it would a broker that is down.
    connection_errors = (OSError,)
