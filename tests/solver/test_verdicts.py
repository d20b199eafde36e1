import math
from itertools import count

import pytest

from game.engine.cards import CARDS, rank_of, suit_of
from game.engine.codes import DRAWS, draw_of
from game.engine.deal import table_for
from game.engine.history import replay
from game.engine.table import Column, Table
from game.solver import solve, tidy, verdicts
from game.solver.verdicts import Prover
from tests.cases import FOLDER, read_cases
from tests.solver.small_games import played

REFERENCE = [line.split() for line in (FOLDER / "verdicts.tsv").read_text().splitlines()]
STUBBORN = "18K7XNVT"
"""A deal that 100,000 positions do not decide."""


@pytest.mark.parametrize("draw", DRAWS)
def test_reference_deals_get_no_wrong_verdict_and_nearly_all_get_one(draw):
    deals = [(code, verdict) for code, verdict in REFERENCE if draw_of(code) == draw][:200]
    unknown = []
    for code, verdict in deals:
        solution = solve(table_for(code), math.inf, positions=10_000)
        assert solution.verdict in (verdict, "unknown"), code
        assert replay(code, solution.actions).table.won == (solution.verdict == "winnable")
        if solution.verdict == "unknown":
            unknown.append(verdict)
    assert unknown.count("winnable") <= 3
    assert len(unknown) <= 12


def test_no_position_along_a_won_game_is_called_lost():
    games = [game for game in read_cases("games.jsonl") if game["won"]]
    assert games
    for game in games:
        actions = game["actions"].split()
        for length in range(5, len(actions), 23):
            table = replay(game["code"], actions[:length]).table
            solution = solve(table, math.inf, positions=1000)
            assert solution.verdict != "lost", (game["code"], length)
            assert solution.verdict == "unknown" or played(table, solution.actions).won


def test_every_stuck_position_is_lost():
    stuck = [case for case in read_cases("positions.jsonl") if case.get("stuck")]
    assert stuck
    for case in stuck:
        assert solve(replay(case["code"], case["actions"].split()).table, math.inf).verdict == "lost"


@pytest.mark.parametrize("draw", DRAWS)
def test_a_card_may_have_to_go_home_to_turn_another_and_then_come_back(draw):
    # The nine of diamonds can only sit on the ten of clubs, which can only sit on the jack beneath it.
    foundations = (9, 7, 7, 7)
    bare = ("QS", "TH", "KC", "KD", "KH", "KS")
    left = [card for card in CARDS if rank_of(card) > foundations[suit_of(card)]]
    buried = sorted((card for card in left if card not in (*bare, "9D", "JH", "TC")), key=rank_of)[::-1]
    columns = (Column((*buried, "9D", "JH"), ("TC",)), *(Column((), (card,)) for card in bare))
    table = Table(draw, columns, foundations=foundations)
    cards = [action[:2] for action in tidy(table, solve(table, math.inf).actions)]
    assert cards[0] == "TC"
    assert cards[: cards.index("9D")].count("TC") == 2


def test_a_won_table_is_winnable_with_nothing_left_to_do():
    table = Table(1, (Column((), ()),) * 7, foundations=(13,) * 4)
    assert solve(table)[:2] == ("winnable", ())


def test_running_out_of_positions_gives_unknown():
    solution = solve(table_for(STUBBORN), math.inf, positions=750)
    assert (solution.verdict, solution.actions, solution.positions) == ("unknown", (), 750)


def test_running_out_of_time_gives_unknown():
    solution = solve(table_for(STUBBORN), 3, clock=count().__next__)
    assert (solution.verdict, solution.positions) == ("unknown", 3 * verdicts.SLICE)


def test_running_out_of_memory_gives_unknown(monkeypatch):
    monkeypatch.setattr(verdicts, "MOST_REMEMBERED", 3000)
    prover = Prover(table_for(STUBBORN))
    assert prover.run(math.inf, lambda: True) == "unknown"
    assert 3000 <= prover.remembered < 4000
