"""The task queue and its periodic jobs. Messages only wake workers; the database is the truth."""

from typing import Any

from mazesite.settings.environment import DATA_DIR, REDIS_URL, env

# A request gives up on a broker that is down at once; workers wait for it for ever.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"max_retries": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_PUBLISH_RETRY = False

if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS |= {"socket_connect_timeout": 1, "socket_timeout": 5}
    # A busy machine must not hoard messages while another is idle.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1
else:
    CELERY_BROKER_URL = "filesystem://"
    CELERY_BROKER_TRANSPORT = "mazesite.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS |= {"folder": str(DATA_DIR / "queue")}
    # On a polling transport, a worker at its prefetch limit pauses for two seconds.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 64

CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_MAX_MEMORY_PER_CHILD = 250_000  # kB

#: A worker that has said nothing for this long has lost its part of a print order.
PRINT_LEASE_SECONDS = env.float("PRINT_LEASE_SECONDS", 20)
PRINT_KEEP_DAYS = env.int("PRINT_KEEP_DAYS", 7)
PRINT_PUZZLES_A_DAY = env.int("PRINT_PUZZLES_A_DAY", 20_000)


def _every(seconds: float, task: str) -> dict[str, Any]:
    """Turns that no worker took in time are dropped, so they do not pile up."""
    return {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 30)}}


# Every job is safe to repeat, so the schedule is kept in memory and needs no file.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "resume print orders": _every(PRINT_LEASE_SECONDS / 4, "printing.tasks.sweep"),
    "remove expired print files": _every(600, "printing.tasks.remove_old_files"),
    "clean up": _every(3600, "mazesite.tasks.clean_up"),
    "resume 3BV surveys": _every(10, "minesweeper.tasks.resume"),
    "forget old 3BV surveys": _every(3600, "minesweeper.tasks.forget_old"),
}
