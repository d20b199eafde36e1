from itertools import groupby
from typing import Any

from django.db import migrations

from leaderboard.boards.scoring import Attempt
from leaderboard.boards.summaries import Summary

_COLUMNS = (
    *("id", "kind", "day", "deal__draw", "deal__code", "status", "self_timed", "offline", "held", "hidden"),
    *("started_at", "finished_at", "time_ms", "moves", "score", "undos", "hinted", "streak_day"),
    "deal__dailydeal__date",
)
_AT_A_TIME = 500


def fill(apps: Any, _: Any) -> None:
    games = apps.get_model("game", "Game").objects.order_by("player_id").values_list("player_id", *_COLUMNS)
    stored = apps.get_model("leaderboard", "StoredSummary")
    waiting, no_wins = [], Summary().as_text()
    for player_id, rows in groupby(games.iterator(), key=lambda row: row[0]):
        text = Summary.of_games([Attempt(*row[1:]) for row in rows]).as_text()
        if text != no_wins:
            waiting.append(stored(player_id=player_id, text=text))
        if len(waiting) == _AT_A_TIME:
            stored.objects.bulk_create(waiting)
            waiting = []
    stored.objects.bulk_create(waiting)


def empty(apps: Any, _: Any) -> None:
    apps.get_model("leaderboard", "StoredSummary").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0004_summaries")]

    operations = [migrations.RunPython(fill, empty)]
