"""Sending a task to the workers without depending on the broker."""

import logging
from typing import Any

from celery import current_app
from django.db import transaction
from kombu.exceptions import KombuError
from redis import RedisError

logger = logging.getLogger(__name__)


def enqueue(task_name: str, *args: Any, copies: int = 1) -> None:
    """Send a task once the transaction commits.

    A broker that is down loses the message, so a periodic job must find the same work.
    """

    def send() -> None:
        try:
            for _ in range(copies):
                current_app.send_task(task_name, args, ignore_result=True)
        except (KombuError, RedisError, OSError) as error:
            logger.warning("The broker did not take %s: %s", task_name, type(error).__name__)

    transaction.on_commit(send)
