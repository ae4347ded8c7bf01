from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from mazesite import data_folder, query_planner


class Command(migrate.Command):
    """Django's own. It also makes the embedded database's folder, and analyses the tables."""

    def execute(self, *args: Any, **options: Any) -> Any:
        data_folder.create(settings.DATA_DIR)
        return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        if not (options["plan"] or options["check_unapplied"]):
            query_planner.analyse_tables(options["database"])
