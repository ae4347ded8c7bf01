import django.db.models.manager
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0009_assigned_challenges"),
        ("puzzles", "0003_podiums"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="best",
            managers=[
                ("with_pupils", django.db.models.manager.Manager()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="best",
            name="leaderboard_puzzle__17b56f_idx",
        ),
        migrations.AddField(
            model_name="best",
            name="is_pupil",
            field=models.BooleanField(
                db_default=False, default=False, help_text="If so, no size or band counts it."
            ),
        ),
        migrations.AddIndex(
            model_name="best",
            index=models.Index(
                condition=models.Q(("is_pupil", False)),
                fields=["puzzle", "time_ms", "finished_at", "player"],
                name="public_bests",
            ),
        ),
    ]
