import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_notice_keys"),
        ("leaderboard", "0002_challenges"),
        ("puzzles", "0002_clean_up_and_quota"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="TimeBand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("from_ms", models.PositiveBigIntegerField()),
                ("players", models.IntegerField()),
            ],
        ),
        migrations.RemoveIndex(
            model_name="run",
            name="leaderboard_player__5cc4d6_idx",
        ),
        migrations.AddField(
            model_name="boardsize",
            name="changes",
            field=models.PositiveBigIntegerField(
                db_default=0,
                default=0,
                help_text="Grows with each change, so a refresh can be skipped.",
            ),
        ),
        migrations.AddField(
            model_name="boardsize",
            name="is_banded",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Whether it has `TimeBand` rows."
            ),
        ),
        migrations.AddField(
            model_name="run",
            name="draft",
            field=models.JSONField(
                blank=True, help_text="An attempt's moves and notes, for other devices.", null=True
            ),
        ),
        migrations.AddField(
            model_name="run",
            name="draft_saves",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="run",
            name="ended_at",
            field=models.DateTimeField(
                blank=True,
                help_text="When the answered move that ended the game arrived.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="run",
            name="latest_moves",
            field=models.JSONField(
                blank=True,
                help_text="The answered moves that follow those in `sent_moves`.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="sentmove",
            name="followed_by",
            field=models.JSONField(
                blank=True,
                help_text="The next moves, which share this row to be written fast.",
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="run",
            index=models.Index(
                fields=["player", "puzzle", "-finished_at"], name="leaderboard_player__e2b25e_idx"
            ),
        ),
        migrations.AddField(
            model_name="timeband",
            name="puzzle",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="puzzles.storedpuzzle",
            ),
        ),
        migrations.AddConstraint(
            model_name="timeband",
            constraint=models.UniqueConstraint(fields=("puzzle", "from_ms"), name="one_band_each"),
        ),
    ]
