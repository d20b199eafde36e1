from datetime import date

import pytest

from game.core import limits
from game.models import Game, OfflineDeal
from tests.support.inside import Program, proven_deal, refusal, stock_daily

pytestmark = pytest.mark.django_db


@pytest.fixture
def program(clock):
    return Program()


def send(program, deal, pace_ms=1000, **changes):
    times = [pace_ms * number for number in range(1, len(deal.line) + 1)]
    body = {"client_id": "one", "code": deal.code, "actions": list(deal.line), "times_ms": times}
    return program.post("/api/v1/results/", body | changes)


def test_an_offline_win_is_replayed_marked_self_timed_and_counted_once(program):
    deal = proven_deal()
    first, again = send(program, deal), send(program, deal)
    assert (first.status_code, again.status_code) == (201, 200)
    game = first.json()
    assert game == again.json()
    assert (game["status"], game["self_timed"], game["held"]) == ("won", True, False)
    assert game["elapsed_ms"] == Game.objects.get().time_ms == 1000 * len(deal.line)
    assert program.get(f"/api/v1/games/{game['id']}/replay/").json()["times_ms"][:3] == [1000, 2000, 3000]


def test_client_ids_belong_to_their_player(program):
    assert [send(sender, proven_deal()).status_code for sender in (program, Program())] == [201, 201]


def test_a_result_that_is_too_fast_is_held_too(program):
    assert send(program, proven_deal(), pace_ms=5).json()["held"]


@pytest.mark.parametrize(
    ("changes", "expected", "cause"),
    [
        ({"actions": ["draw"], "times_ms": [1]}, (422, "not_won"), "do not win"),
        ({"actions": [], "times_ms": []}, (422, "not_won"), "do not win"),
        ({"actions": ["draw", "KS-F"], "times_ms": [1, 2]}, (422, "illegal_move"), "Action 2"),
        ({"actions": ["fly"], "times_ms": [1]}, (400, "bad_action"), "fly"),
        ({"times_ms": [1]}, (400, "bad_request"), "one time for each action"),
        ({"actions": ["draw"] * 2, "times_ms": [2, 1]}, (400, "bad_request"), "backwards"),
        ({"actions": ["draw"], "times_ms": [-1]}, (400, "bad_request"), "times_ms"),
        ({"actions": ["draw"], "times_ms": [10**30]}, (400, "bad_request"), "times_ms"),
        ({"times_ms": [-1] * (limits.GAME_ACTIONS + 1)}, (400, "bad_request"), "no more than 10000"),
        ({"client_id": "a\0b"}, (400, "bad_request"), "client_id"),
        ({"code": "3K0Q1M2K"}, (400, "bad_code"), "typo"),
    ],
)
def test_a_bad_result_names_its_cause_and_stores_nothing(program, changes, expected, cause):
    response = send(program, proven_deal(), **changes)
    assert refusal(response) == expected
    assert cause in response.json()["error"]["message"]
    assert not Game.objects.exists()


def test_a_sealed_deal_takes_no_self_timed_result(program):
    assert refusal(send(program, stock_daily()[1])) == (403, "sealed")


def test_a_game_won_while_disconnected_replaces_the_server_game(program):
    deal = proven_deal()
    begun = program.start(code=deal.code)
    assert send(program, deal, replaces=begun["id"]).status_code == 201
    assert dict(Game.objects.values_list("self_timed", "status")) == {False: "abandoned", True: "won"}


def test_a_win_whose_acknowledgement_was_lost_is_not_counted_again(clock, program):
    deal = proven_deal()
    begun = program.win(clock, deal.line, code=deal.code)
    response = send(program, deal, replaces=begun["id"])
    assert (response.status_code, response.json()["id"]) == (200, begun["id"])
    assert Game.objects.count() == 1


@pytest.mark.parametrize(
    ("now", "zone", "counts"),
    [
        ("2030-03-05T12:00Z", "UTC", False),
        ("2030-03-05T12:00Z", "Pacific/Auckland", True),
        ("2030-03-20T12:00Z", "UTC", True),
        ("2030-03-21T12:00Z", "UTC", False),
    ],
)
def test_an_offline_deal_keeps_the_streak_from_its_date_for_two_weeks(clock, program, now, zone, counts):
    day = date(2030, 3, 6)
    deal = stock_daily(day, OfflineDeal)[1]
    clock.set(now)
    send(program, deal, time_zone=zone)
    assert Game.objects.values_list("offline", "streak_day").get() == (True, day if counts else None)


def test_a_long_result_counts_against_the_rate_of_moves(program, rate_limits, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate("moves", 1, 3600))
    assert refusal(send(program, proven_deal())) == (429, "rate_limited")
