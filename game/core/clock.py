"""The server's only source of the time of day."""

import time as _time
from datetime import UTC, date, datetime


def time() -> float:
    return _time.time()


def now() -> datetime:
    return datetime.fromtimestamp(time(), UTC)


def today() -> date:
    return now().date()


def iso(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z") if moment else None
