from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_folded_logs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("day__isnull", False)), fields=["player", "day"], name="game_dailies"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "started_at"], name="game_history"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["started_at"], name="game_age"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["time_ms"], name="game_time"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("held", True)), fields=["started_at"], name="game_held"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("hidden", True)), fields=["started_at"], name="game_hidden"
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["created_at"], name="player_age"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("banned", True)), fields=["created_at"], name="player_banned"
            ),
        ),
    ]
