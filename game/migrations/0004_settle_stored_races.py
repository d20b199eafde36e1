"""Gives every race that was over its stored results. The placing rule is written out, as it stood then."""

from django.db import migrations
from django.utils import timezone


def settle_stored_races(apps, schema_editor):
    Race, RaceResult, Seat = (apps.get_model("game", name) for name in ("Race", "RaceResult", "Seat"))
    now = timezone.now()
    # It used to mark whoever led when a rematch was called, which is not always the winner.
    Seat.objects.update(tallied=False)
    for race_id in list(Race.objects.filter(starts_at__lte=now).values_list("pk", flat=True)):
        race = Race.objects.get(pk=race_id)
        seats = list(race.seats.exclude(game=None).select_related("game", "player"))
        if now < race.closes_at and any(seat.game.status == "playing" for seat in seats):
            continue
        results = [
            RaceResult(
                race=race,
                seat_number=seat.pk,
                game=seat.game,
                home=seat.game.batches.order_by("-seq").values_list("home", flat=True).first() or 0,
                time_ms=seat.game.time_ms,
                held=seat.game.held or seat.game.hidden or seat.player.banned,
            )
            for seat in seats
        ]
        ranked = [result for result in results if not result.held]
        if any(result.home for result in ranked):
            for result in ranked:
                result.place = 1 + sum(merit(other) < merit(result) for other in ranked)
        RaceResult.objects.bulk_create(results)
        race.seats.filter(pk__in=[each.seat_number for each in results if each.place == 1]).update(tallied=True)
        race.settled_at = max((seat.game.finished_at or race.closes_at for seat in seats), default=race.starts_at)
        race.save(update_fields=["settled_at"])
        apps.get_model("game", "Deal").objects.filter(race=race, sealed_until__gt=now).update(sealed_until=now)


def merit(result):
    return (1, -result.home) if result.time_ms is None else (0, result.time_ms)


class Migration(migrations.Migration):
    dependencies = [("game", "0003_race_results")]
    operations = [migrations.RunPython(settle_stored_races, migrations.RunPython.noop)]
