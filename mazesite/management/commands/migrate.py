from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from mazesite import data_folder


class Command(migrate.Command):
    """Django's own, after making the folder in which the embedded database lives."""

    def execute(self, *args: Any, **options: Any) -> Any:
        data_folder.create(settings.DATA_DIR)
        return super().execute(*args, **options)
