"""Timeouts at both ends of a PostgreSQL connection, since an end that hangs cannot time itself out."""

import threading
from typing import Any

import psycopg
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from game.core.threads import database_seconds


def _patience() -> float | None:
    """The main thread runs migrations and commands, which may take as long as they need."""
    return None if threading.current_thread() is threading.main_thread() else database_seconds.get()


class Connection(psycopg.Connection[Any]):
    _limited_to: float | None = None

    def limit_server(self, seconds: float | None) -> None:
        """A lock wait ends before the client gives up, and a frozen client's transaction is rolled back.

        These are statements because PgBouncer refuses them as start-up options.
        """
        if seconds == self._limited_to:
            return
        if seconds is None:
            self.execute("RESET lock_timeout; RESET idle_in_transaction_session_timeout")
        else:
            self.execute(
                "SELECT set_config('lock_timeout', %s, false), "
                "set_config('idle_in_transaction_session_timeout', %s, false)",
                [f"{0.75 * seconds}s", f"{2 * seconds}s"],
            )
        self._limited_to = seconds

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        if timeout is not None or _patience() is None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, database_seconds.get())
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(
                f"PostgreSQL gave no answer in {database_seconds.get()} s."
            ) from None


@receiver(connection_created)
def _limit_for_this_thread(connection: Any, **kwargs: Any) -> None:
    """Runs each time that a thread takes a connection from the pool."""
    if isinstance(connection.connection, Connection):
        connection.connection.limit_server(_patience())
