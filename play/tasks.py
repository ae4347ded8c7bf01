"""Celery tasks."""

from celery import shared_task

from play import claiming


@shared_task
def resume_claims() -> None:
    claiming.resume()
