import pytest

from game.engine.deal import table_for
from game.engine.history import replay
from game.solver import GRADES, solve
from tests.support.shipped import shipped_deals


@pytest.mark.parametrize("grade", GRADES)
def test_every_deal_that_comes_with_the_app_can_be_won(grade):
    codes = shipped_deals()[grade]
    assert sorted(code[0] for code in set(codes)) == ["1"] * 15 + ["3"] * 15
    for code in codes:
        assert replay(code, solve(table_for(code), 30).actions).table.won, code
