from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import circles
from accounts.signin.passwords import reset_link


class Command(BaseCommand):
    help = "Print a link with which a player can choose a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the player's name")

    def handle(self, *args: Any, **options: Any) -> None:
        player = circles.find_player(options["name"])
        if player is None:
            raise CommandError(f"Nobody is named {options['name']}, or they are suspended.")
        self.stdout.write(reset_link(player))
