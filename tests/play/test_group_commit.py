import asyncio
import threading

import pytest
from channels.db import database_sync_to_async

from game.core.threads import in_thread
from game.models import Batch
from game.play import action_log, games, group_commit, moves
from game.players import identity

pytestmark = pytest.mark.django_db(transaction=True)


def new_game():
    player = identity.create_guest()
    return player, action_log.state_of(games.start_code(player, "3K0Q1M2J").game)


def row(state, action):
    return action_log.Row(state.id, 0, action, 0, 0)


async def test_waiting_moves_share_one_statement_but_two_tabs_never_share_one_write(monkeypatch):
    (_, one), (_, other) = await in_thread(new_game), await in_thread(new_game)
    statements, append = [], action_log.append
    monkeypatch.setattr(
        action_log, "append", lambda rows: statements.append(rows := list(rows)) or append(rows)
    )

    rows = [row(one, "draw"), row(one, "AS-F"), row(other, "draw")]
    assert await asyncio.gather(*map(group_commit.commit, rows)) == [True, False, True]
    assert statements == [[rows[0], rows[2]]]
    assert not await group_commit.commit(row(other, "AS-F"))


async def test_a_row_that_the_database_refuses_costs_the_others_in_its_group_nothing():
    player, state = await in_thread(new_game)
    of_a_deleted_game = group_commit.commit(row(state._replace(id="0" * 32), "draw"))
    outcome = await moves.submit_on_socket(player, state, 0, ["draw"])
    assert (await of_a_deleted_game, outcome.ack["seq"]) == (False, 1)
    assert await in_thread(Batch.objects.count) == 1


async def test_a_slow_database_call_holds_up_no_move():
    player, state = await in_thread(new_game)
    release = threading.Event()
    slow_calls = asyncio.gather(database_sync_to_async(release.wait)(), in_thread(release.wait))
    try:
        quick = await moves.submit_on_socket(player, state, 0, ["draw"])
        resent = await moves.submit_on_socket(player, quick.state, 0, ["draw"])
        assert (resent.ack["seq"], slow_calls.done()) == (1, False)
    finally:
        release.set()
        await slow_calls
