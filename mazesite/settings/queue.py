"""The task queue and its periodic jobs. Messages only wake workers; the database is the truth."""

from typing import Any

from mazesite.settings.environment import DATA_DIR, REDIS, env, whole_number

# A request gives up on a broker that is down at once; workers wait for it for ever.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"max_retries": 0}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_PUBLISH_RETRY = False

if REDIS:
    CELERY_BROKER_URL = REDIS.bare_url
    CELERY_BROKER_USE_SSL = REDIS.tls_options or False
    CELERY_BROKER_TRANSPORT_OPTIONS |= {"socket_connect_timeout": 1, "socket_timeout": 5}
    CELERY_BROKER_TRANSPORT_OPTIONS |= REDIS.socket_options
    # Otherwise Kombu acknowledges through Redis. If Redis is down just then, the messages count
    # against the worker's share for ever, and it takes no more.
    CELERY_BROKER_TRANSPORT_OPTIONS["ack_emulation"] = False
    # A busy machine must not hoard messages while another is idle.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1
else:
    # Kombu warns of an address without a host.
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "mazesite.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS |= {"folder": str(DATA_DIR / "queue")}
    # On a polling transport, a worker at its prefetch limit pauses for two seconds.
    CELERY_WORKER_PREFETCH_MULTIPLIER = 64

CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = False
CELERY_WORKER_MAX_MEMORY_PER_CHILD = 250_000  # kB

# A task that has hung is interrupted, and if it takes no notice its process is replaced.
CELERY_TASK_SOFT_TIME_LIMIT = whole_number("TASK_SECONDS", 300, least=1)
CELERY_TASK_TIME_LIMIT = CELERY_TASK_SOFT_TIME_LIMIT + min(CELERY_TASK_SOFT_TIME_LIMIT, 30)

#: A worker that has said nothing for this long has lost its work, of whatever sort.
PRINT_LEASE_SECONDS = env.float("PRINT_LEASE_SECONDS", 20)
PRINT_KEEP_DAYS = whole_number("PRINT_KEEP_DAYS", 7)
PRINT_PUZZLES_A_DAY = whole_number("PRINT_PUZZLES_A_DAY", 20_000)


def _every(seconds: float, task: str) -> dict[str, Any]:
    """Turns that no worker took in time are dropped."""
    return {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 30)}}


CELERY_BEAT_SCHEDULER = "mazesite.scheduling:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "resume print orders": _every(PRINT_LEASE_SECONDS / 4, "printing.tasks.sweep"),
    "resume drafts of books": _every(PRINT_LEASE_SECONDS / 4, "printing.tasks.fill_drafts"),
    "remove expired print files": _every(600, "printing.tasks.remove_old_files"),
    "send waiting mail": _every(10, "accounts.tasks.send_mail"),
    "end challenges": _every(15, "leaderboard.tasks.end_challenges"),
    "end rounds and close idle rooms": _every(60, "rooms.tasks.sweep"),
    "resume account deletions": _every(10, "mazesite.tasks.resume_deletions"),
    "settle points and ratings": _every(5, "ratings.tasks.settle"),
    "resume claims": _every(60, "play.tasks.resume_claims"),
    "clean up": _every(3600, "mazesite.tasks.clean_up"),
    "resume 3BV surveys": _every(10, "minesweeper.tasks.resume"),
    "forget old 3BV surveys": _every(3600, "minesweeper.tasks.forget_old"),
}
