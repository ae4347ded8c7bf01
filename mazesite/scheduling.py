"""Celery's scheduler, which holds back while nobody takes its messages."""

from typing import Any

from celery import beat

from mazesite import health

#: Far more than busy workers leave waiting, and few enough to get through in a moment.
MOST_WAITING = 500


class Scheduler(beat.Scheduler):
    """Every job is safe to repeat or to skip, so the schedule is kept in memory."""

    def apply_async(
        self, entry: Any, producer: Any = None, advance: bool = True, **kwargs: Any
    ) -> Any:
        # A message expires only when a worker reads it, so with none they would pile up.
        waiting = producer.channel.queue_declare(self.app.conf.task_default_queue).message_count
        health.note_heartbeat("scheduler")
        if waiting < MOST_WAITING:
            return super().apply_async(entry, producer, advance, **kwargs)
        return None
