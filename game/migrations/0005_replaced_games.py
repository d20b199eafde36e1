from contextlib import suppress
from uuid import UUID

from django.db import migrations, models


def mark_replaced_games(apps, schema_editor):
    """A page sends a win that it finished offline under the id of the server game that it began as."""
    games = apps.get_model("game", "Game").objects
    for player, client_id in list(games.filter(self_timed=True).values_list("player", "client_id")):
        with suppress(ValueError):
            games.filter(pk=UUID(client_id), player=player, status="abandoned").update(replaced=True)


class Migration(migrations.Migration):
    dependencies = [("game", "0004_settle_stored_races")]
    operations = [
        migrations.AddField(
            model_name="game",
            name="replaced",
            field=models.BooleanField(default=False, help_text="It was finished offline, as another game."),
        ),
        migrations.RunPython(mark_replaced_games, migrations.RunPython.noop),
    ]
