"""Challenges that have already ended count too. Settling rates them, oldest first."""

from itertools import islice

from django.apps.registry import Apps
from django.db import migrations


def record_past_races(apps: Apps, schema_editor: object) -> None:
    challenges, races, stale = (
        apps.get_model(name).objects
        for name in ("leaderboard.Challenge", "ratings.Race", "ratings.StaleRace")
    )
    ended = challenges.filter(ended_at__isnull=False, is_solo=False, is_cancelled=False)
    columns = ("pk", "mode", "kind", "puzzle", "closes_at", "puzzle__sealed_until")
    rows = iter(list(ended.order_by("closes_at", "pk").values_list(*columns)))
    while batch := list(islice(rows, 500)):
        recorded = races.bulk_create(
            races.model(
                key=f"challenge:{pk}",
                kind=kind,
                puzzle_id=puzzle,
                challenge_id=pk,
                over_at=closes_at if mode == "open" else max(closes_at, sealed_until or closes_at),
            )
            for pk, mode, kind, puzzle, closes_at, sealed_until in batch
        )
        stale.bulk_create(stale.model(race=race, over_at=race.over_at) for race in recorded)


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]
    operations = [migrations.RunPython(record_past_races, migrations.RunPython.noop)]
