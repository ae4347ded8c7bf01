from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone


def describe_existing(apps: Apps, schema_editor: object) -> None:
    challenges = apps.get_model("leaderboard", "Challenge").objects
    runs = apps.get_model("leaderboard", "Run").objects
    now = timezone.now()
    # Those that are already over count as ended, so that nobody is told of them.
    over = challenges.filter(closes_at__lte=now).exclude(puzzle__sealed_until__gt=now)
    over.update(ended_at=F("closes_at"))
    challenges.filter(invitees__isnull=False).update(has_invited=True)
    sender = runs.filter(pk=OuterRef("to_beat")).values("guest")
    challenges.filter(creator=None, to_beat__isnull=False).update(guest_creator=Subquery(sender))


class Migration(migrations.Migration):
    # On its own, because PostgreSQL cannot alter a table in the transaction that changed its rows.
    dependencies = [("leaderboard", "0005_challenge_endings")]

    operations = [migrations.RunPython(describe_existing, migrations.RunPython.noop)]
