"""The host's page and the compose file keep up with the settings."""

import re

from django.conf import settings

from mazesite.api.parsers import MAX_DEPTH
from mazesite.middleware import rates
from mazesite.serving import slow_pool, uploads

ROOT = settings.ASSETS_DIR
PAGE = (ROOT / "docs/hosting.md").read_text()
FIXED_BY_THE_IMAGE = {"MAZESITE_DATA", "MAZESITE_DEBUG", "PORT", "XDG_DATA_HOME"}


def variables():
    source = "".join(file.read_text() for file in (ROOT / "mazesite/settings").glob("*.py"))
    return set(re.findall(r'(?:env\.\w+|whole_number)\(\s*"(\w+)"', source))


def test_every_setting_is_documented_and_every_documented_setting_exists():
    assert set(re.findall(r"^\| `([A-Z0-9_]+)` \|", PAGE, re.MULTILINE)) == variables() - {
        "XDG_DATA_HOME"
    }


def test_compose_passes_on_every_setting():
    passed = re.findall(
        r"^    ([A-Z0-9_]+):", (ROOT / "docker-compose.yml").read_text(), re.MULTILINE
    )
    assert variables() - set(passed) == FIXED_BY_THE_IMAGE


def test_the_stated_limits_are_the_real_ones():
    stated = [
        f"| {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20} MB |",
        f"| {MAX_DEPTH} deep |",
        f"| {rates.REQUESTS_A_MINUTE:,} a minute",
        f"| {rates.MOVES_A_MINUTE:,} a minute",
        f"({rates.SLOW_MS} ms or more",
        f"| {rates.SLOW_MS_IN_FIVE_MINUTES // 1000} s of that time",
    ]
    assert [limit for limit in stated if limit not in PAGE] == []


def test_the_stated_limits_of_the_front_door_are_the_real_ones():
    page = (ROOT / "docs/serving.md").read_text()
    stated = [
        f"silent for {uploads.SILENCE_SECONDS} seconds",
        f"over {uploads.UPLOAD_SECONDS // 60} minutes",
        f"over {uploads.SMALL_BYTES // 2**10} kB",
        f"holds {uploads.MOST_HELD_BYTES // 2**20} MB",
        f"| {slow_pool.MOST_WAITING} requests",
        f"or {slow_pool.MOST_WAITING_FOR_ONE} from",
        f"waited {slow_pool.WAIT_SECONDS} seconds",
        f"taken {slow_pool.WORK_SECONDS // 60} minutes",
    ]
    assert [limit for limit in stated if limit not in page] == []
