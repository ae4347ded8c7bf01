from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from mazesite.backups.archive import back_up


class Command(BaseCommand):
    help = "Write the database, the stored files and the secret to one file, while the site runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path", nargs="?", type=Path, default=Path(), help="a file, or a folder for a dated one"
        )

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        if path.is_dir():
            path /= f"mazesite-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
        try:
            contents = back_up(path)
        except OSError as error:
            raise CommandError(f"{path} was not written: {error.strerror or error}.") from error
        self.stdout.write(f"Saved {contents} in {path}")
