"""Requests that wait for the database."""

import asyncio
import json
import sqlite3
from contextlib import closing
from threading import Event

import pytest
from django.db import OperationalError

from game.core.refusals import unavailable
from game.models import Game
from game.play import games
from klondike_site.serving.handler import SiteHandler
from tests.support.inside import Program, proven_deal

BUSY = "The database is busy. It is safe to send this again."

POOL_FAULT = """
from django.db import OperationalError, connection
from game.core.refusals import unavailable
connection.ensure_connection()
connection.close()
pool = connection.pool
for wanted in 1, pool.max_size - 1:
    taken = [pool.getconn() for _ in range(wanted)]
    try:
        with connection.wrap_database_errors:
            pool.getconn(timeout=0)
    except OperationalError as error:
        print(unavailable(error).body()["error"].get("busy"))
"""

TIMEOUTS = """
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from django.db import connection
from game.core.threads import database_seconds

def show(seconds):
    database_seconds.set(seconds)
    with closing(connection), connection.cursor() as cursor:
        names = "lock_timeout", "idle_in_transaction_session_timeout"
        return tuple(cursor.execute(f"SHOW {name}").fetchone()[0] for name in names)

connection.close()
with ThreadPoolExecutor(1) as thread:
    print(*thread.map(show, [8, 60]))
print(*{show(8) for _ in range(connection.pool.max_size)})
"""


def test_a_held_sqlite_lock_is_called_busy(tmp_path, cleanup):
    holder, waiter = (
        cleanup.enter_context(closing(sqlite3.connect(tmp_path / "site", timeout=0))) for _ in range(2)
    )
    holder.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.OperationalError) as raised:
        waiter.execute("BEGIN IMMEDIATE")
    error = OperationalError()
    error.__cause__ = raised.value
    body = unavailable(error).body()["error"]
    assert (body["busy"], body["message"]) == (True, BUSY)


def test_a_pool_timeout_is_called_busy_only_if_the_pool_is_full(make_server, postgres_sites):
    assert make_server(postgres_sites).shell(POOL_FAULT).split() == ["None", "True"]


def test_postgres_limits_each_thread_by_its_patience_and_commands_not_at_all(make_server, postgres_sites):
    assert make_server(postgres_sites).shell(TIMEOUTS) == "('6s', '16s') ('45s', '2min')\n('0', '0')"


@pytest.mark.django_db(transaction=True)
def test_a_start_whose_client_left_while_it_waited_for_the_lock_changes_nothing(monkeypatch):
    program, code, waiting, lock_player = Program(), proven_deal().code, Event(), games.lock_player
    program.start(code=code)
    body = json.dumps({"code": code, "restart": True}).encode()
    headers = {
        "host": "testserver",
        "authorization": f"Bearer {program.token}",
        "content-type": "application/json",
        "content-length": str(len(body)),
    }
    scope = {"type": "http", "method": "POST", "path": "/api/v1/games/"}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    events, sent = [{"type": "http.request", "body": body}], []

    def slow_lock(player):
        waiting.set()
        scope["client_gone"].wait(30)
        return lock_player(player)

    async def receive():
        if events:
            return events.pop()
        await asyncio.to_thread(waiting.wait, 30)
        return {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    monkeypatch.setattr(games, "lock_player", slow_lock)
    asyncio.run(SiteHandler()(scope, receive, send))
    assert (sent[0]["status"], list(Game.objects.values_list("status", flat=True))) == (408, ["playing"])
