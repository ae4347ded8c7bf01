"""The `mazesite` command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mazesite.settings")
    try:
        # Django would hide a faulty setting behind "Unknown command".
        import_module(module)
        execute_from_command_line(["mazesite", *sys.argv[1:]])
    except KeyboardInterrupt:
        sys.exit(130)
    except ImproperlyConfigured as error:
        sys.exit(f"mazesite: {error}")
    except OperationalError as error:
        sys.exit(
            f"mazesite: the database cannot be used: {error}\n"
            "On a new site, run `mazesite migrate` first. With DATABASE_URL set, check that "
            "it is right and that the server is running."
        )
