from typing import Any

from django.core.management import BaseCommand

from mazesite.cleanup import clean_up


class Command(BaseCommand):
    help = "Do the hourly clean-up now."

    def handle(self, *args: Any, **options: Any) -> None:
        for what, count in clean_up().items():
            self.stdout.write(f"Removed {what}: {count}")
