"""Parts that hang or fill up rather than die, and a process that is told to stop."""

import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import psutil
import pytest
from django.core.management import call_command

from game.core import clock
from klondike_site.management.commands import backup
from tests.support.processes import wait_until
from tests.support.sockets import game_socket

pytestmark = pytest.mark.one_stack

IMPATIENT = """
from django.core.management import call_command
from game import upkeep
upkeep.SEARCH_SECONDS, upkeep.PREPARE_SECONDS = 6, 0
call_command("serve", port=%d)
"""


@contextmanager
def frozen(*processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def in_a_game(server):
    guest = server.guest()
    return game_socket(server, guest.post("games/", json={"daily": 1}).json(), guest)


def test_a_hung_backend_shows_in_readiness_and_its_move_is_committed_on_another(make_server, postgres_sites):
    server = make_server(postgres_sites).start()
    with in_a_game(server) as tab, ThreadPoolExecutor(1) as threads:
        tab.act(0, ["draw"])
        [(pid,)] = server.sql(
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query ~ %s",
            [r"^\s*INSERT INTO game_batch"],
        )
        with frozen(psutil.Process(pid)):
            ack = threads.submit(tab.act, 1, ["draw"])
            wait_until(lambda: server.get("/readyz").status_code == 503, "readiness to tell")
            assert ack.result()["seq"] == 2
            assert server.get("/readyz").status_code == 200
        assert tab.act(2, ["draw"])["seq"] == 3
    assert server.sql("SELECT seq FROM game_batch ORDER BY seq") == [(0,), (1,), (2,)]


def test_with_all_of_postgres_hung_a_move_is_refused_and_sigterm_still_ends_the_server(
    make_server, postgres_sites, postgres
):
    server = make_server(postgres_sites).start()
    guest, parent = server.guest(), psutil.Process(postgres.process.pid)
    with frozen(parent), frozen(*parent.children()):
        assert guest.post("games/", json={"daily": 1}).json()["error"]["code"] == "unavailable"
        assert server.stop() != -signal.SIGKILL


def test_a_disk_that_takes_no_more_is_named_and_play_resumes_when_it_does(make_server, sqlite_sites):
    server = make_server(sqlite_sites).start()
    process = psutil.Process(server.process.pid)
    with in_a_game(server) as tab:
        process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert "disk" in tab.act(0, ["draw"])["error"]["message"]
        assert "disk" in server.get("/readyz").json()["cause"]
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert (tab.act(0, ["draw"])["seq"], server.get("/readyz").status_code) == (1, 200)


def test_a_frozen_deal_worker_is_replaced_and_does_not_block_sigterm(make_server):
    server = make_server()
    server.sql("DELETE FROM game_deal WHERE shelf <> ''")
    server.command = lambda: server.klondike("shell", "--verbosity=0", "--command", IMPATIENT % server.port)
    parent = psutil.Process(server.start().process.pid)

    def worker_but(old):
        with suppress(psutil.Error):
            return next(
                (each for each in parent.children() if each != old and "spawn_main" in str(each.cmdline())),
                None,
            )

    with frozen(first := wait_until(lambda: worker_but(None))):
        second = wait_until(lambda: worker_but(first), "another worker")
    with frozen(second):
        assert server.stop() == 0
    assert "Traceback" not in server.log


def test_the_site_starts_while_redis_is_down(make_server, postgres_sites, redis, cleanup):
    server = make_server(postgres_sites)
    redis.stop()
    cleanup.callback(redis.start)
    with in_a_game(server.start()) as tab:
        assert tab.act(0, ["draw"])["seq"] == 1
    assert "Cannot reach Redis" in server.log


def test_sigterm_lets_a_request_in_flight_finish(make_server, sqlite_sites):
    server = make_server(sqlite_sites).start()
    guest = server.guest()
    with (
        closing(sqlite3.connect(server.data_dir / "klondike.sqlite3")) as holder,
        ThreadPoolExecutor(1) as threads,
    ):
        holder.execute("BEGIN IMMEDIATE")
        start = threads.submit(guest.post, "games/", json={"daily": 1})
        with pytest.raises(TimeoutError):
            start.result(timeout=1)
        server.process.terminate()
        wait_until(lambda: not server.is_ready(), "the port to close")
        holder.rollback()
        assert start.result().status_code == 201
    assert server.process.wait(20) == 0


@pytest.mark.django_db
def test_a_backup_has_no_name_until_it_is_whole_and_leaves_nothing_if_stopped(tmp_path, monkeypatch, cleanup):
    cleanup.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))

    def stopped_halfway(file):
        file.write(b"half")
        assert not (tmp_path / "site.backup").exists()
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(backup, "write_backup", stopped_halfway)
    with pytest.raises(SystemExit, match="nothing was written"):
        call_command("backup", str(tmp_path / "site.backup"))
    assert list(tmp_path.iterdir()) == []


def test_the_clock_runs_on_when_the_systems_is_set_back_and_follows_it_forward(monkeypatch):
    system = SimpleNamespace(time=lambda: wall, monotonic=lambda: ticks)
    monkeypatch.setattr(clock, "_time", system)
    monkeypatch.setattr(clock, "_steady", clock._Steady())
    read = []
    for wall, ticks in (10_000, 0), (6_410, 10), (6_500, 100), (20_000, 101):  # noqa: B007
        read.append(clock.time())
    assert read == [10_000, 10_010, 10_100, 20_000]
