"""The site as a whole: settings, root URLs, the Celery app, health and the command."""

# Loaded with the site, so that web processes send tasks with its settings.
from mazesite.celery import app as celery_app

__all__ = ["celery_app"]
