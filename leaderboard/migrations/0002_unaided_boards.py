"""Gives every board its unaided twin. No game could be marked as hinted yet, so each twin is a copy."""

from django.db import migrations, models

ENTRY = "player_id, position, moves, achieved_at, time_ms, score, undos, wins, self_timed, hinted, game"
TALLY = "level, bucket, entries"


def copy(table, columns):
    return migrations.RunSQL(
        f"INSERT INTO {table} (board, {columns}) SELECT board || '.u', {columns} FROM {table}",
        f"DELETE FROM {table} WHERE board LIKE '%.u'",
    )


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="hinted",
            field=models.BooleanField(
                default=False, help_text="A hint was used in a win that the row counts."
            ),
        ),
        copy("leaderboard_entry", ENTRY),
        copy("leaderboard_tally", TALLY),
    ]
