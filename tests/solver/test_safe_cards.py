import pytest

from game.engine.cards import suit_of
from game.engine.rules import apply_move, is_safe, legal_moves
from tests.solver.small_games import decided_tables, truly_winnable


@pytest.mark.parametrize("draw", [1, 3])
def test_a_safe_card_never_costs_a_win(draw):
    """As the page plays them: from the waste in draw one only."""
    verdicts = [
        truly_winnable(apply_move(table, move))
        for table, is_winnable in decided_tables(draw)
        for move in legal_moves(table)
        if is_winnable
        and move.endswith("F")
        and is_safe(suit_of(move[:2]), table.foundations)
        and (draw == 1 or move[:2] not in table.waste)
    ]
    assert False not in verdicts
    assert verdicts.count(True) > 30
