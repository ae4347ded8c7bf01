"""Celery tasks."""

from celery import shared_task

from background.turns import TURN_SECONDS
from ratings import settling


@shared_task
def settle() -> None:
    settling.settle(TURN_SECONDS)
