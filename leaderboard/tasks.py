"""Celery tasks."""

from celery import shared_task

from leaderboard.challenges import ending


@shared_task
def end_challenges() -> None:
    ending.sweep()
