import json
from datetime import date, timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from game.core.refusals import Refusal
from game.deals import catalog, supply
from game.engine.history import replay
from game.models import DailyDeal, Deal, Game, OfflineDeal
from game.play import games
from tests.support.deals import find_any_grade
from tests.support.inside import Program, proven_deal, refusal, stock, stock_daily

pytestmark = pytest.mark.django_db

DAY, NEXT_DAY = date(2030, 3, 6), date(2030, 3, 7)


def test_asking_for_the_daily_starts_nothing_and_keeps_the_seal(clock, client):
    stock_daily()
    daily = client.get("/api/v1/daily/?draw=3&date=").json()
    assert (daily["date"], daily["draw"], daily["code"]) == ("2030-03-06", 3, None)
    assert daily["ends_at"] == "2030-03-07T00:00:00.000Z"
    assert client.get("/api/v1/daily/").json()["draw"] == 1
    assert not Game.objects.exists()


def test_a_prepared_future_day_is_not_found(clock, client):
    stock_daily(NEXT_DAY)
    assert refusal(client.get("/api/v1/daily/?date=2030-03-07")) == (404, "not_found")


def test_a_day_that_is_not_ready_is_refused_at_once_with_a_time_to_retry(clock):
    response = Program().post("/api/v1/games/", {"daily": 1})
    assert refusal(response) == (503, "preparing")
    assert response["Retry-After"] == "2"
    assert not Deal.objects.exists()


def test_a_game_begun_before_midnight_counts_for_its_own_day(clock):
    first, program = stock_daily(DAY)[1], Program()
    stock_daily(NEXT_DAY)
    clock.set("2030-03-06T23:59Z")
    program.win(clock, first.line, seconds=120, daily=1)

    assert Game.objects.values_list("day", "status", "time_ms").get() == (DAY, "won", 120_000)
    assert program.get("/api/v1/daily/").json()["attempts"] == []
    assert program.start(daily=1)["date"] == "2030-03-07"


def test_at_one_in_the_morning_games_close_and_only_then_the_code_opens(clock):
    deal, program = stock_daily(DAY)[1], Program()
    clock.set("2030-03-06T23:00Z")
    game = program.start(daily=1)

    clock.set("2030-03-07T00:59:59Z")
    assert program.act(game, 0, ["draw"]).status_code == 200
    assert program.get("/api/v1/daily/?date=2030-03-06").json()["code"] is None
    assert games.close_overdue() == 0

    clock.set("2030-03-07T01:00:00Z")
    late = program.act(game, 1, ["draw"])
    assert refusal(late) == (409, "game_over")
    assert (late.json()["game"]["status"], late.json()["game"]["code"]) == ("abandoned", deal.code)
    assert program.get("/api/v1/daily/?date=2030-03-06").json()["code"] == deal.code
    assert program.get("/api/v1/daily/?date=2030-03-06").json()["attempts"][0]["status"] == "abandoned"
    assert games.close_overdue() == 1
    assert program.start(code=deal.code)["kind"] == "code"


@pytest.mark.parametrize(
    ("zone", "day"), [("America/Los_Angeles", 5), ("Europe/Rome", 6), ("Pacific/Auckland", 6)]
)
def test_the_streak_day_is_the_players_own(clock, zone, day):
    clock.set("2030-03-06T02:00Z")
    stock_daily()
    Program().start(daily=1, time_zone=zone)
    assert Game.objects.get().streak_day == date(2030, 3, day)


@pytest.mark.parametrize(
    "zone", ["Mars/Olympus", "../etc", "", "Europe", "a" * 5000, "a/" * 1500 + "a", "__init__/x", "\0", 3]
)
def test_an_unknown_time_zone_is_named(clock, zone):
    response = Program().post("/api/v1/games/", {"daily": 1, "time_zone": zone})
    assert refusal(response) == (400, "bad_time_zone")


def test_a_new_site_stocks_every_day_and_shelf_with_replayed_wins(clock, client, monkeypatch):
    for name in ("PAST_DAYS", "OFFLINE_DAYS", "RACE_DEALS", "CHALLENGE_DEALS", "FREE_DEALS"):
        monkeypatch.setattr(supply, name, 1)
    supply.fill(find=find_any_grade)

    days = DailyDeal.objects.filter(draw=3).order_by("date")
    assert [daily.date for daily in days] == [DAY + timedelta(offset) for offset in range(-1, 4)]
    assert [daily.deal.grade for daily in days] == ["easy", "medium", "medium", "medium", "hard"]
    assert all(replay(deal.code, deal.line.split()).table.won for deal in Deal.objects.all())
    assert {len(deal.code) for deal in Deal.objects.filter(sealed_until__isnull=False)} == {20}
    offline = client.get("/api/v1/daily/offline/").json()["deals"]
    assert len(offline) == OfflineDeal.objects.count() == 6
    assert not DailyDeal.objects.filter(deal__code__in=[each["code"] for each in offline])

    stocked = set(Deal.objects.values_list("code"))
    supply.fill()
    assert set(Deal.objects.values_list("code")) == stocked


def test_a_new_site_first_stocks_what_a_request_would_be_refused_for(clock):
    urgent = [need.calendar is DailyDeal or need.shelf == "race" for need in supply.first_needs()]
    assert urgent == sorted(urgent, reverse=True)

    for _ in range(4):
        stock(supply.Need(3, "easy", shelf="race"))
    assert supply.Need(3, "easy", shelf="race") in supply.first_needs()


def test_the_first_process_to_store_a_day_has_chosen_its_deal(clock):
    need = supply.Need(1, "easy", DailyDeal, DAY)
    first = stock(need)
    stock(need)
    assert [deal.code for deal in Deal.objects.all()] == [DailyDeal.objects.get().deal.code] == [first.code]


def test_a_line_that_does_not_win_is_never_stored(clock):
    proven = proven_deal()
    with pytest.raises(ValueError, match="does not win"):
        supply.store(supply.Need(1, "easy", DailyDeal, DAY), proven._replace(line=proven.line[:-1]))


def test_a_race_deal_is_handed_out_once(clock):
    proven = stock(supply.Need(1, "easy", shelf="race"))
    assert catalog.take_race_deal(1).code == proven.code
    with pytest.raises(Refusal, match="being prepared"):
        catalog.take_race_deal(1)


def test_rotation_retires_old_free_deals_but_keeps_those_with_games(clock, monkeypatch):
    monkeypatch.setattr(supply, "FREE_DEALS", 2)
    _, played, newest = (stock(supply.Need(1, "easy", shelf="free")) for _ in range(3))
    Program().start(code=played.code)
    supply.rotate_free_deals()
    assert dict(Deal.objects.values_list("code", "shelf")) == {played.code: "", newest.code: "free"}


def test_the_operator_can_print_todays_codes(clock):
    today, printed = stock_daily(), StringIO()
    call_command("daily", "--json", stdout=printed)
    assert json.loads(printed.getvalue()) == {"date": "2030-03-06", "1": today[1].code, "3": today[3].code}
