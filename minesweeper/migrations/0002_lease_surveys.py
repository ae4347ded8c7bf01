import django.utils.timezone
from django.apps.registry import Apps
from django.db import migrations, models


def mark_finished(apps: Apps, _: object) -> None:
    apps.get_model("minesweeper", "SurveyJob").objects.filter(work_left=0).update(free_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("minesweeper", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="surveyjob",
            name="attempts",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="surveyjob",
            name="free_at",
            field=models.DateTimeField(
                db_index=True,
                default=django.utils.timezone.now,
                help_text="Null once it is done.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="surveyjob",
            name="lease",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.RunPython(mark_finished, migrations.RunPython.noop),
    ]
