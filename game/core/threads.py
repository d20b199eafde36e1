"""Database work for sockets. Channels runs all of it on one thread, where one slow call stalls everybody."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import InterfaceError, OperationalError, connection

from .refusals import unavailable

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# An attempt on a database that is away takes seconds, so after one fails the queue is refused untried.
_REFUSING_SECONDS = 0.25

database_seconds: ContextVar[float] = ContextVar("database_seconds", default=8)
"""How long this thread waits for one answer from PostgreSQL."""


class _Pool(ThreadPoolExecutor):
    refusing_until = 0.0
    fault: Exception | None = None


_pool = _Pool(6, thread_name_prefix="socket-database")
_turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()


def turn_of(who: object) -> asyncio.Lock:
    """Held around `in_thread`, it keeps one player's many sockets to one of the few threads."""
    return _turns.setdefault(who, asyncio.Lock())


async def in_thread(
    work: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> _Result:
    def run() -> _Result:
        if time.monotonic() < _pool.refusing_until:
            raise unavailable(_pool.fault)
        try:
            return work(*args, **kwargs)
        except (OperationalError, InterfaceError) as error:
            if connection.connection is None:
                _pool.fault, _pool.refusing_until = error, time.monotonic() + _REFUSING_SECONDS
            connection.close()
            raise unavailable(error) from error
        finally:
            # PostgreSQL's goes back to the pool. SQLite has none, and opening it costs more than most work.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_pool, run)
