from datetime import timedelta

import pytest

from game.core import clock as site_clock
from game.deals import par
from game.engine.history import replay
from game.models import Deal
from tests.support.inside import Program, stock_daily

pytestmark = pytest.mark.django_db


def test_dailies_get_their_par_today_first_and_its_line_stays_secret(clock, monkeypatch):
    monkeypatch.setattr(par, "WIDTH", 16)
    stock_daily(site_clock.today() - timedelta(days=1))
    today, days = stock_daily()[1], []
    while deal := par.next_without_par():
        par.find_par(deal)
        days.append(deal.dailydeal.date)
    assert days == sorted(days, reverse=True)
    assert len(days) == 4

    line = Deal.objects.get(code=today.code).par_line.split()
    assert replay(today.code, line).table.won
    assert len(line) < len(today.line)
    program = Program()
    game = program.win(clock, today.line, daily=1)
    answers = [program.get(f"/api/v1/{path}") for path in ("daily/", f"games/{game['id']}/outcome/")]
    assert [answer.json()["par"] for answer in answers] == [len(line)] * 2
    assert answers[1].json()["moves"] == len(today.line)
    assert not any(b"-F" in answer.content for answer in answers)
