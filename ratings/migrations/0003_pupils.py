import django.db.models.manager
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_past_races"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="score",
            managers=[
                ("with_pupils", django.db.models.manager.Manager()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="score",
            name="ratings_sco_table_415fab_idx",
        ),
        migrations.AddField(
            model_name="score",
            name="is_pupil",
            field=models.BooleanField(
                db_default=False, default=False, help_text="If so, no tally counts it."
            ),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                condition=models.Q(("is_pupil", False)),
                fields=["table", "-merit", "player"],
                name="public_scores",
            ),
        ),
    ]
