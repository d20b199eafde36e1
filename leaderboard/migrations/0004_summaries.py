import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0009_history_indexes"),
        ("leaderboard", "0003_clubs"),
    ]

    operations = [
        migrations.CreateModel(
            name="StoredSummary",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="game.player",
                    ),
                ),
                ("text", models.TextField(help_text="JSON.")),
            ],
        ),
        migrations.AddIndex(
            model_name="club",
            index=models.Index(fields=["created_at"], name="club_age"),
        ),
    ]
