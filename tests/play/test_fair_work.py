"""One player's long games and many sockets cost the others little."""

import asyncio

import pytest
from django.db import connection

from game.core.threads import in_thread
from game.models import Game
from game.play import action_log, games, moves, results
from game.players import identity
from tests.support.inside import proven_deal, stock_daily

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def replayed(monkeypatch):
    """For each action that is replayed from the log, whether a transaction was open."""
    calls, act = [], action_log.act
    monkeypatch.setattr(
        action_log, "act", lambda *args: calls.append(connection.in_atomic_block) or act(*args)
    )
    return calls


def new_game():
    player = identity.create_guest()
    return player, games.start_code(player, proven_deal().code).game


def test_a_stale_state_is_passed_over_for_a_later_one(replayed):
    player, game = new_game()
    stale = action_log.state_of(game)
    moves.submit(player, game.pk, 0, ["draw", "undo"])
    assert (action_log.state_of(game, stale).history.seq, replayed) == (2, [])


@pytest.mark.parametrize("way", ["abandon", "restart a code", "restart a daily", "replace"])
def test_a_game_that_is_given_up_is_replayed_before_the_transaction(clock, replayed, way):
    (player, game), deal = new_game(), proven_deal()
    if way == "restart a daily":
        stock_daily()
        game = games.start_daily(player, 1).game
    moves.submit(player, game.pk, 0, ["draw", "undo"])
    action_log._recent.clear()
    times = [1000 * place for place in range(len(deal.line))]
    {
        "abandon": lambda: games.abandon(game),
        "restart a code": lambda: games.start_code(player, deal.code, restart=True),
        "restart a daily": lambda: games.start_daily(player, 1, restart=True),
        "replace": lambda: results.record_result(player, "a", deal.code, deal.line, times, replaces=game.pk),
    }[way]()
    assert (Game.objects.get(pk=game.pk).status, replayed) == ("abandoned", [False, False])


async def test_a_players_sockets_take_one_thread_at_a_time(monkeypatch):
    (greedy, game), (other, _) = await in_thread(new_game), await in_thread(new_game)
    state, entered, release = await in_thread(action_log.state_of, game), [], asyncio.Event()

    async def held(work, player, *args):
        entered.append(player)
        await release.wait()

    monkeypatch.setattr(moves, "in_thread", held)
    batches = asyncio.gather(*(moves.submit_on_socket(each, state, 9, []) for each in [greedy] * 5 + [other]))
    await asyncio.sleep(0)
    assert entered == [greedy, other]
    release.set()
    await batches
    assert len(entered) == 6
