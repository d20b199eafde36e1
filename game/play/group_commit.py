"""Commits the moves of every socket that is waiting in one statement, on one thread.

A transaction for each move would cost the server about ten times as much.
"""

import asyncio
import logging
import queue
import threading
import time
from contextlib import suppress
from functools import cache
from typing import TypeAlias

from django.conf import settings
from django.db import Error, OperationalError, connection

from game.core.metrics import COMMIT_SECONDS
from game.core.state import PerLoop

from . import action_log

# Longer than a player thinks: opening SQLite again costs more than the move.
_IDLE_SECONDS = 60 if "sqlite" in str(settings.DATABASES["default"]["ENGINE"]) else 1
_STUCK_SECONDS = 2
_GATHER_SECONDS = 0.003
_LOCK_TRIES = 5_000
_LOCK_PAUSE_SECONDS = 0.001

_Waiting: TypeAlias = tuple[action_log.Row, asyncio.Future[bool]]
_Groups: TypeAlias = queue.SimpleQueue[tuple["_Gatherer", dict[str, _Waiting]]]

logger = logging.getLogger(__name__)


def commit(row: action_log.Row) -> asyncio.Future[bool]:
    """True once the row is committed. After False the caller must read the action log and rule again."""
    return _gatherer().add(row)


def is_stuck() -> bool:
    """Whether a group has been waiting for the database far longer than a commit takes."""
    since = _gatherer.latest and _gatherer.latest.writing_since
    return bool(since and time.monotonic() - since > _STUCK_SECONDS)


class _Gatherer:
    """Lives on the event loop, and collects the next group while the last one is being written."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._waiting: dict[str, _Waiting] = {}
        self._busy = False
        self.writing_since: float | None = None

    def add(self, row: action_log.Row) -> asyncio.Future[bool]:
        committed: asyncio.Future[bool] = self.loop.create_future()
        if row.game in self._waiting:
            # Two tabs in one group: one write must not be acknowledged to both.
            committed.set_result(False)
            return committed
        self._waiting[row.game] = row, committed
        if not self._busy:
            self._busy = True
            self.loop.call_soon(self._hand_over)
        return committed

    def settle(self, group: dict[str, _Waiting], written: set[str]) -> None:
        self.writing_since = None
        for game, (_, committed) in group.items():
            if not committed.done():
                committed.set_result(game in written)
        self._busy = bool(self._waiting)
        if self._busy:
            # A group costs much the same at any size, so under load a short wait makes fewer, larger ones.
            self.loop.call_later(_GATHER_SECONDS, self._hand_over)

    def _hand_over(self) -> None:
        self.writing_since = time.monotonic()
        _writer().put((self, self._waiting))
        self._waiting = {}


_gatherer = PerLoop(_Gatherer)


@cache
def _writer() -> _Groups:
    """Starts the writing thread, and returns its queue."""
    groups: _Groups = queue.SimpleQueue()
    threading.Thread(target=_write_for_ever, args=[groups], name="group-commit", daemon=True).start()
    return groups


def _write_for_ever(groups: _Groups) -> None:
    while True:
        try:
            gatherer, group = groups.get(timeout=_IDLE_SECONDS)
        except queue.Empty:
            _release_connection()
            gatherer, group = groups.get()
        try:
            with COMMIT_SECONDS.time():
                written = _append([row for row, _ in group.values()])
        except Exception as error:
            logger.warning("A group commit failed, so its moves go one by one: %s", error)
            written = set()
            _release_connection()
        with suppress(RuntimeError):  # The loop closed at shutdown.
            gatherer.loop.call_soon_threadsafe(gatherer.settle, group, written)


def _append(rows: list[action_log.Row]) -> set[str]:
    if connection.vendor != "sqlite":
        return action_log.append(rows)
    # SQLite's own wait for the write lock sleeps up to 100 ms at a time. Polling gets the lock sooner.
    if connection.connection is None:
        connection.cursor().execute("PRAGMA busy_timeout = 0")
    for _ in range(_LOCK_TRIES):
        try:
            return action_log.append(rows)
        except OperationalError as error:
            if "locked" not in str(error):
                raise
        time.sleep(_LOCK_PAUSE_SECONDS)
    return set()


def _release_connection() -> None:
    with suppress(Error):
        connection.close()
