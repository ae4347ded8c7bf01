import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_outgoing_mail"),
        ("leaderboard", "0004_band_long_boards"),
        ("puzzles", "0002_clean_up_and_quota"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="announced",
            field=models.ForeignKey(
                blank=True,
                help_text="The winning run, as last announced.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leaderboard.run",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="creator_plays",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="challenge",
            name="ended_at",
            field=models.DateTimeField(
                blank=True, help_text="When its result was recorded.", null=True
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="group",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="challenges",
                to="accounts.playergroup",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="guest_creator",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="challenges",
                to="accounts.guest",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="has_invited",
            field=models.BooleanField(
                default=False, help_text="It has named players, even if their accounts are gone."
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="is_cancelled",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="challenge",
            name="members_only",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="challenge",
            name="stopped_at",
            field=models.DateTimeField(
                blank=True, help_text="When its creator closed it.", null=True
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="title",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(
                condition=models.Q(("ended_at", None)), fields=["closes_at"], name="yet_to_end"
            ),
        ),
    ]
