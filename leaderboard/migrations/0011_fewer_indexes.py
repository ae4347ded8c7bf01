from django.db import migrations

#: Django adds these on PostgreSQL for `LIKE`, by which no run is looked up. Each is as large as
#: its table's key, and every run wrote to them.
PATTERN_INDEXES = ["leaderboard_run_id_b3562ade_like", "leaderboard_best_run_id_36a3cd7a_like"]


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0010_pupils")]

    operations = [
        migrations.RunSQL(f"DROP INDEX IF EXISTS {name}", migrations.RunSQL.noop)
        for name in PATTERN_INDEXES
    ]
