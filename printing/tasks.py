"""Celery tasks."""

from celery import shared_task


@shared_task
def sweep() -> None:
    """Wake workers for orders whose messages or workers were lost."""


@shared_task
def remove_old_files() -> None:
    """Remove files that have expired."""
