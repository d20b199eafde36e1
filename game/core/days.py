"""When the site's days begin and end. Each ends at midnight in the zone that was set before it began."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from django.conf import settings

# A move to a zone far to the east would leave a day a few hours, or none.
SHORTEST_DAY = timedelta(hours=12)
_DAY = timedelta(days=1)


class Era(NamedTuple):
    """The days from one change of zone to the next."""

    first_day: date
    zone: tzinfo
    begins_at: datetime | None = None
    """None where the site began in this zone."""


# Empty in a program that has not read them from the database. It goes by the setting.
_eras: list[Era] = []


def follow(eras: Iterable[Era]) -> None:
    """Takes the stored eras, earliest first. Before the first, days are UTC's."""
    _eras[:] = [Era(date.min, UTC), *eras]


def era_of(day: date) -> Era:
    return next((era for era in reversed(_eras) if era.first_day <= day), None) or Era(
        date.min, settings.DAY_ZONE
    )


def end_of(day: date) -> datetime:
    first_day, zone, begins_at = era_of(day)
    # Where a clock change skips midnight, this is the moment of the change. Where it repeats it, the first.
    midnight = datetime.combine(day + _DAY, time.min, zone).astimezone(UTC)
    return max(midnight, begins_at + SHORTEST_DAY * ((day - first_day).days + 1)) if begins_at else midnight


def day_of(moment: datetime) -> date:
    day = moment.date()
    while end_of(day) <= moment:
        day += _DAY
    while moment < end_of(day - _DAY):
        day -= _DAY
    return day
