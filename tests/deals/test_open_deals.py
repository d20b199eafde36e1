from datetime import date

import pytest
from rest_framework.test import APIClient

from game.deals import supply
from game.engine.history import replay
from game.models import Deal, Player
from tests.support.boards import daily_deal
from tests.support.inside import Program, refusal, stock

pytestmark = pytest.mark.usefixtures("db", "clock")


def test_asking_about_a_deal_stores_nothing():
    answer = APIClient().get("/api/v1/deals/3k0q-1m2j/").json()
    assert answer == {"code": "3K0Q1M2J", "draw": 3, "date": None, "game": None}
    assert (Deal.objects.count(), Player.objects.count()) == (0, 0)


def test_a_past_daily_has_its_date_and_the_game_to_resume(clock):
    code, program = daily_deal(date(2030, 3, 1)).code, Program()
    game = program.start(code=code)
    program.act(game, 0, ["draw"] * 12)
    clock.advance(30)
    answer = program.get(f"/api/v1/deals/{code}/").json()
    assert (answer["date"], answer["game"]["seq"], answer["game"]["elapsed_ms"]) == ("2030-03-01", 12, 30_000)
    assert Program().get(f"/api/v1/deals/{code}/").json()["game"] is None


def test_a_sealed_deal_is_refused():
    assert refusal(APIClient().get(f"/api/v1/deals/{daily_deal(date(2030, 3, 6)).code}/")) == (403, "sealed")


def test_each_new_challenge_is_a_proven_deal_that_nobody_else_is_given():
    lines = {deal.code: deal.line for deal in (stock(supply.Need(3, "easy", shelf="unseen")) for _ in "ab")}
    assert APIClient().get("/api/v1/deals/winnable/").json()["deals"] == []
    first, second, third = (APIClient().post("/api/v1/challenges/", {"draw": 3}) for _ in range(3))
    assert {first.json()["code"], second.json()["code"]} == lines.keys()
    assert all(replay(code, line).table.won for code, line in lines.items())
    assert refusal(third) == (503, "preparing")
