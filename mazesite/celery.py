"""The Celery app. It reads the `CELERY_` settings and finds each app's `tasks.py`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mazesite.settings")

app = Celery("mazesite")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
