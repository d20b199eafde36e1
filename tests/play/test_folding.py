"""A finished game's log as one row."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction

from game import upkeep
from game.engine.history import act, replay
from game.engine.rules import legal_moves
from game.models import Batch, Game
from game.play import action_log, folding, packing
from tests.support.inside import Program, refusal, stock_daily
from tests.support.processes import wait_until

pytestmark = pytest.mark.usefixtures("clock")


def everything_about(program, games):
    action_log._recent.clear()
    replays = [program.get(f"/api/v1/games/{game['id']}/replay/").json() for game in games]
    outcomes = [program.get(f"/api/v1/games/{game['id']}/outcome/").json() for game in games]
    return replays, outcomes, program.get("/api/v1/home/").json()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("last_moves", [0, 25])
def test_replays_and_results_are_the_same_after_a_fold(db, clock, seed, last_moves):
    chance, deal, program = random.Random(seed), stock_daily()[1], Program()
    games = [program.start(daily=1)]
    for seq in range(0, len(deal.line), 7):
        clock.advance(chance.uniform(0, 20))
        program.act(games[0], seq, deal.line[seq : seq + 7])
    # Each is given up by the next start, except the last, which the clock closes.
    for moves in 0, 30, last_moves:
        games.append(program.start(daily=1, restart=True))
        history = replay(deal.code)
        for seq in range(moves):
            action = chance.choice([*legal_moves(history.table), *["undo"] * bool(history.moves)])
            history = act(history, action)
            clock.advance(chance.uniform(0, 5))
            program.act(games[-1], seq, [action])
        clock.advance(3)
    clock.advance(86_400)
    Game.objects.filter(status="playing").update(
        status="abandoned", finished_at=Game.objects.first().closes_at
    )

    before = everything_about(program, games)
    assert (folding.fold_some(), folding.fold_some(), Batch.objects.count()) == (4, 0, 4)
    assert everything_about(program, games) == before
    assert [each["status"] for each in before[0]] == ["won", *["abandoned"] * 3]


def given_up_after_a_state_was_read(clock):
    stock_daily()
    program = Program()
    game = program.start(daily=1)
    program.act(game, 0, ["draw"])
    stale = action_log.state_of(Game.objects.get())
    program.act(game, 1, ["draw", "draw"])
    program.post(f"/api/v1/games/{game['id']}/abandon/")
    assert folding.fold_some() == 0
    clock.advance(600)
    return program, game, stale


def test_a_stale_state_cannot_add_to_a_folded_game_and_catches_up(db, clock):
    program, game, stale = given_up_after_a_state_was_read(clock)
    assert folding.fold_some() == 1
    for seq in range(5):
        assert action_log.append([action_log.Row(stale.id, seq, "undo", 1, 0)]) == set()
    action_log.remember(stale)
    assert refusal(program.act(game, 1, ["undo"])) == (409, "out_of_sync")
    assert refusal(program.act(game, 3, ["undo"])) == (409, "game_over")
    assert [action for action, _ in packing.unpack(Batch.objects.get().packed)] == ["draw"] * 3


@pytest.mark.django_db(transaction=True)
def test_a_move_that_arrives_during_a_fold_is_not_written(clock):
    _, _, stale = given_up_after_a_state_was_read(clock)

    def late_move():
        try:
            return action_log.append([action_log.Row(stale.id, 1, "undo", 1, 0)])
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            folding.fold_some()
            written = thread.submit(late_move)
            with suppress(TimeoutError):
                written.result(timeout=0.5)
        assert written.result() == set()
    assert Batch.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_logs_are_folded_while_the_refill_hangs(clock, monkeypatch):
    given_up_after_a_state_was_read(clock)
    let_go = threading.Event()
    monkeypatch.setattr(upkeep, "_refill", let_go.wait)
    upkeep.start()
    try:
        wait_until(Game.objects.filter(folded=True).exists, "the fold")
    finally:
        let_go.set()
        upkeep.stop()
    assert Batch.objects.count() == 1


def test_the_database_refuses_a_writer_that_does_not_ask_whether_the_game_is_folded(db, clock):
    given_up_after_a_state_was_read(clock)
    folding.fold_some()
    with pytest.raises(IntegrityError, match="folded game"), transaction.atomic():
        Batch.objects.create(game=Game.objects.get(), seq=1, actions="undo", time_ms=1, home=0)


def test_a_fold_stops_at_its_rows_but_takes_one_game_of_any_length(db, clock, monkeypatch):
    monkeypatch.setattr(folding, "ROWS_AT_ONCE", 6)
    stock_daily()
    program = Program()
    for rows in 8, 2, 2, 2, 0:
        game = program.start(daily=1, restart=True)
        for seq in range(rows):
            program.act(game, seq, ["draw"])
        clock.advance(1)
    clock.advance(600)
    assert [folding.fold_some() for _ in range(4)] == [1, 2, 1, 0]
