from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from game.players import accounts, identity, moderation
from leaderboard.boards.entries import rebuild_boards
from tests.support.boards import account, board, daily_deal, played_code, played_daily


def all_at_once(jobs):
    """Each on a connection of its own. A deadlock would be raised here."""
    ready = Barrier(len(jobs))

    def run(job):
        try:
            ready.wait()
            job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as threads:
        list(threads.map(run, jobs))


@pytest.mark.django_db(transaction=True)
def test_wins_logins_bans_and_a_rebuild_at_once_lose_no_count(clock, client):
    daily_deal(clock.moment.date())
    winners = [account(f"winner {number}") for number in range(4)]
    leaving, banned, joined = (account(name) for name in ("leaving", "banned", "joined"))
    guest = identity.create_guest()
    for player in leaving, banned, joined, guest:
        played_daily(player, 150_000)
        played_code(player, "3K0Q1M2J", 150_000)

    def keep_improving(player, first_minute):
        for attempt in range(5):
            played_daily(player, 200_000 - 20_000 * attempt, minute=first_minute + attempt)
            played_code(player, "3K0Q1M2J", 200_000 - 20_000 * attempt)

    all_at_once(
        [
            # Two tabs for each winner.
            *(partial(keep_improving, player, minute) for player in winners for minute in (0, 10)),
            leaving.user.delete,
            partial(moderation.set_banned, banned, True),
            partial(accounts.adopt, guest, joined.user),
            rebuild_boards,
        ]
    )
    assert rebuild_boards(repair=False) == 0
    for path in "daily/", "codes/3K0Q1M2J/":
        page = board(client, path)
        assert (page["count"], [row["time_ms"] for row in page["results"]]) == (5, [120_000] * 4 + [150_000])
