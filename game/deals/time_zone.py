"""Changes the zone in which the day turns. The database holds each change, so that all processes agree.

A change begins tomorrow. Today ends when players were told that it would, so nothing opens early.
"""

import logging
from datetime import date, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import transaction

from game.core import clock, days
from game.models import DailyDeal, Deal, ZoneChange

from . import supply

logger = logging.getLogger(__name__)


def load() -> None:
    changes = ZoneChange.objects.order_by("first_day")
    days.follow(days.Era(each.first_day, ZoneInfo(each.zone), each.begins_at) for each in changes)


@transaction.atomic
def adopt_setting() -> None:
    """For a server that starts, while it holds the start-up lock."""
    load()
    today, zone = clock.today(), settings.DAY_ZONE.key
    if DailyDeal.objects.exists():
        change = ZoneChange(first_day=today + timedelta(days=1), zone=zone, begins_at=days.end_of(today))
    else:
        change = ZoneChange(first_day=date.min, zone=zone)
    ZoneChange.objects.filter(first_day__gte=change.first_day).delete()
    latest = ZoneChange.objects.order_by("first_day").last()
    if zone != (latest.zone if latest else "UTC"):
        change.save()
        if change.begins_at:
            ends = f"{change.begins_at.astimezone(settings.DAY_ZONE):%Y-%m-%d %H:%M}"
            logger.warning("Today still ends at %s, %s time. Later days move to midnight there.", ends, zone)
    catch_up()


def catch_up() -> None:
    """Learns of another process's change, and seals the coming days' deals until their days are over."""
    load()
    coming = DailyDeal.objects.filter(date__gt=clock.today())
    for day, deal, sealed_until in coming.values_list("date", "deal", "deal__sealed_until"):
        if sealed_until != (due := days.end_of(day) + supply.GRACE):
            Deal.objects.filter(pk=deal).update(sealed_until=due)
