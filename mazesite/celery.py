"""The Celery app. It reads the `CELERY_` settings and finds each app's `tasks.py`."""

import os

from celery import Celery
from celery.signals import setup_logging

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mazesite.settings")

app = Celery("mazesite")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@setup_logging.connect
def keep_the_sites_logging(**_: object) -> None:
    """Unless this signal has a receiver, Celery replaces LOG_LEVEL with a level of its own."""
