"""After Redis fails, it is left alone for a while: each try waits for a timeout, some under a write lock."""

import time
from types import SimpleNamespace

SECONDS = 5

_outage = SimpleNamespace(until=0.0)


def begin() -> None:
    _outage.until = time.monotonic() + SECONDS


def end() -> None:
    _outage.until = 0.0


def is_on() -> bool:
    return bool(time.monotonic() < _outage.until)
