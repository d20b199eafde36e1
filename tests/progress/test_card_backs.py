import pytest

from tests.support.inside import Program, stock_daily

pytestmark = pytest.mark.django_db


def test_backs_come_with_the_first_two_badges_and_a_trophy(clock):
    program, earned = Program(), []
    for _ in range(10):
        game = program.win(clock, stock_daily()[1].line, daily=1)
        earned.append(program.get(f"/api/v1/games/{game['id']}/outcome/").json()["backs"])
        clock.advance(86_400)
    assert earned[1:3] == [[], ["three-days"]]
    assert earned[6] == earned[8] == ["three-days", "week"]
    assert earned[9] == ["three-days", "week", "bronze"]
