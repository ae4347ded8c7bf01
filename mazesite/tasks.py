"""Celery tasks."""

from celery import shared_task

from mazesite import cleanup


@shared_task
def clean_up() -> None:
    cleanup.clean_up()
