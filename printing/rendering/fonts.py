"""The host's files for each typeface, so that a browser's preview has the same type as the PDF."""

import subprocess
from functools import cache
from pathlib import Path

from i18n.messages import phrase
from printing.engine.finish import TYPEFACES

#: As fontconfig counts them.
WEIGHTS = {"regular": 80, "bold": 200}


@cache
def font_file(typeface: str, weight: str) -> Path | None:
    pattern = f"{TYPEFACES[typeface].family}:weight={WEIGHTS[weight]}:slant=0:width=100"
    try:
        command = ["fc-list", "--format", "%{file}\n", pattern]
        listing = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None
    return min(map(Path, listing.splitlines()), default=None)


def typeface_warnings(typeface: str) -> list[str]:
    """The plain typeface stands for whatever the host has, so it is never missed."""
    if typeface == "sans" or font_file(typeface, "regular"):
        return []
    warning = phrase(
        "This site’s host has not installed the typeface %(name)s, so a plain one is used.",
        name=TYPEFACES[typeface].family,
    )
    return [warning]
