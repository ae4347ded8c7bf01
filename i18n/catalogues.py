"""The `.po` files in `locale/`. They are compiled here, so that a host needs no gettext tools.

Settings and the wheel's build both use this module, so it needs no Django.
"""

import os
from pathlib import Path

import polib

ENGLISH = "en"


def languages_in(folder: Path) -> list[str]:
    """English, then the code of each language that has a catalogue, as browsers spell it."""
    locales = sorted(path.parts[-3] for path in folder.glob("*/LC_MESSAGES/django.po"))
    return [ENGLISH, *(locale.replace("_", "-").lower() for locale in locales)]


def sources_in(folder: str | os.PathLike[str]) -> list[Path]:
    return sorted(Path(folder).glob("*/LC_MESSAGES/*.po"))


def compile_changed(folder: str | os.PathLike[str]) -> None:
    """A folder that cannot be written is an installed wheel's, which came compiled."""
    for source in sources_in(folder):
        compiled = source.with_suffix(".mo")
        is_current = compiled.exists() and compiled.stat().st_mtime >= source.stat().st_mtime
        if not is_current and os.access(source.parent, os.W_OK):
            # Several processes start at once, and none may read half a file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            draft.write_bytes(polib.pofile(str(source)).to_binary())
            draft.replace(compiled)
