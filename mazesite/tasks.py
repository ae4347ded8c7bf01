"""Celery tasks."""

from celery import shared_task

from mazesite import cleanup
from play.players import deletion


@shared_task
def clean_up() -> None:
    cleanup.clean_up()


@shared_task
def resume_deletions() -> None:
    deletion.resume()
