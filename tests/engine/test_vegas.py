import pytest

from game.engine.history import act, moves_allowed, replay
from game.engine.rules import IllegalMove
from game.engine.variants import VEGAS
from tests.cases import read_cases


@pytest.mark.parametrize(("code", "draws"), [("12JAYGBP", 24), ("3K0Q1M2J", 3 * 8 + 2)])
def test_draw_one_has_one_pass_and_draw_three_has_three_and_an_undo_gives_a_draw_back(code, draws):
    spent = replay(code, ["draw"] * draws, VEGAS)
    assert "draw" not in moves_allowed(spent, VEGAS)
    with pytest.raises(IllegalMove):
        act(spent, "draw", VEGAS)
    assert "draw" in moves_allowed(act(spent, "undo", VEGAS), VEGAS)
    assert "draw" in moves_allowed(spent)


def test_a_deal_costs_52_and_each_card_home_pays_5():
    homes = set()
    for case in read_cases("games.jsonl"):
        table = replay(case["code"], case["actions"].split()[:20], VEGAS).table
        assert table.score == 5 * table.home - 52
        homes.add(table.home)
    assert len(homes) > 3
