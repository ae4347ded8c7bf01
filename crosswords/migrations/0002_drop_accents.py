from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("crosswords", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedlist",
            name="drop_accents",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
