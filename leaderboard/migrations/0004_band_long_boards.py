from collections import Counter
from typing import Any

from django.db import migrations

from leaderboard.bands import LONG_BOARD, band_of


def band_long_boards(apps: Any, schema_editor: Any) -> None:
    best, size, band = (apps.get_model("leaderboard", n) for n in ("Best", "BoardSize", "TimeBand"))
    long_boards = size.objects.filter(players__gte=LONG_BOARD, is_banded=False)
    for puzzle_id in list(long_boards.values_list("pk", flat=True)):
        times = best.objects.filter(puzzle=puzzle_id).values_list("time_ms", flat=True)
        band.objects.bulk_create(
            band(puzzle_id=puzzle_id, from_ms=from_ms, players=players)
            for from_ms, players in Counter(map(band_of, times)).items()
        )
    long_boards.update(is_banded=True)


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0003_drafts_and_bands")]

    operations = [migrations.RunPython(band_long_boards, migrations.RunPython.noop)]
