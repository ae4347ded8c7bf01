"""The `mazesite` command."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mazesite.settings")
    try:
        # Django would hide this error behind "Unknown command".
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(f"mazesite: {error}")
    execute_from_command_line(["mazesite", *sys.argv[1:]])
