"""A PostgreSQL connection that gives up on a silent server. One that hangs cannot time itself out."""

import threading
from typing import Any

import psycopg

from game.core.threads import database_seconds


class Connection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        # The main thread runs migrations and commands, which may take as long as they need.
        if timeout is not None or threading.current_thread() is threading.main_thread():
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, database_seconds.get())
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(
                f"PostgreSQL gave no answer in {database_seconds.get()} s."
            ) from None
