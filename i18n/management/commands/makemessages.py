from typing import Any

from django.core.management.commands import makemessages

_NOT_FOR_PLAYERS = ["benchmarks", "data", "dist", "docs", "node_modules", "requirements", "tests"]


class Command(makemessages.Command):
    help = "Bring the catalogues of pages and of scripts up to date. Needs GNU gettext."

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=phrase",
        "--keyword=counted_phrase:1,2",
        "--keyword=phrase_in_context:1c,2",
    ]
    # A near match is more often wrong than right, and would be shown to nobody.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> None:
        options |= {
            "all": not options["locale"],
            "ignore_patterns": [*options["ignore_patterns"], *_NOT_FOR_PLAYERS],
            "add_location": "file",
            "no_obsolete": True,
            "no_wrap": True,
        }
        for domain in ("django", "djangojs"):
            super().handle(*args, **{**options, "domain": domain})
