"""The site as a whole: settings, root URLs, the Celery app, health and the command."""
