from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser

from mazesite.backups.archive import restore


class Command(BaseCommand):
    help = "Make this site a copy of a backup, whichever database the backup came from."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a file written by `backup`")
        parser.add_argument(
            "--replace", action="store_true", help="discard what this site already holds"
        )

    def handle(self, *args: Any, path: Path, replace: bool, **options: Any) -> None:
        secret = str(settings.SECRET_KEY)
        contents = restore(path, replace=replace)
        self.stdout.write(f"Restored {contents} from {path}")
        if contents.secret == secret:
            return
        if settings.SECRET_IS_STORED and contents.secret:
            self.stdout.write("The secret was restored too. If the site is running, restart it.")
        else:
            self.stdout.write("Unless SECRET_KEY is the old site's, players must sign in again.")
