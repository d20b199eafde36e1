import json
import random
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from game.core import clock as site_clock
from game.core import days
from game.deals import supply, time_zone
from game.models import DailyDeal
from tests.support.inside import Program, stock_daily
from tests.support.processes import wait_until

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
ZONES = ["UTC", "Pacific/Kiritimati", "Etc/GMT+12", "America/Los_Angeles", "Asia/Tokyo", "America/Santiago"]


@pytest.fixture
def restart_in(db, settings, monkeypatch):
    monkeypatch.setattr(days, "_eras", [])

    def restart(zone):
        settings.DAY_ZONE = ZoneInfo(zone)
        time_zone.adopt_setting()

    return restart


@pytest.mark.parametrize(
    ("zone", "day", "end", "hours"),
    [
        ("UTC", "2030-03-10", "2030-03-11T00:00Z", 24),
        ("America/Los_Angeles", "2030-03-10", "2030-03-11T07:00Z", 23),
        ("America/Los_Angeles", "2030-11-03", "2030-11-04T08:00Z", 25),
        ("Asia/Kathmandu", "2030-03-10", "2030-03-10T18:15Z", 24),
        # Here the clocks skip midnight, and there they show it twice.
        ("America/Santiago", "2023-09-02", "2023-09-03T04:00Z", 24),
        ("America/Havana", "2023-11-05", "2023-11-06T05:00Z", 25),
    ],
)
def test_a_day_ends_at_the_zones_midnight_through_clock_changes(restart_in, zone, day, end, hours):
    restart_in(zone)
    day, end = date.fromisoformat(day), datetime.fromisoformat(end)
    assert (days.end_of(day), end - days.end_of(day - DAY)) == (end, hours * HOUR)
    assert [days.day_of(end - timedelta(microseconds=1)), days.day_of(end)] == [day, day + DAY]


def test_the_whole_site_goes_by_the_zones_day(restart_in, clock):
    clock.set("2030-04-01T02:00Z")
    restart_in("America/Los_Angeles")
    deals, player = stock_daily(), Program()
    club = player.post("/api/v1/clubs/", {"name": "Family"}).json()
    game = player.win(clock, deals[1].line, daily=1)
    home = player.get("/api/v1/home/?time_zone=America/Los_Angeles").json()
    assert (game["date"], game["closes_at"]) == ("2030-03-31", "2030-04-01T08:00:00.000Z")
    assert [(each["date"], each["ends_at"]) for each in home["dailies"]] == [
        ("2030-03-31", "2030-04-01T07:00:00.000Z")
    ] * 2
    assert (home["week"][-1]["status"], home["streak"]["today"], home["trophy"]["month"]) == (
        "won",
        True,
        "2030-03-01",
    )
    month = player.get(f"/api/v1/clubs/{club['id']}/month/").json()
    assert (club["created"], month["month"], month["finished"]) == ("2030-03-31", "2030-03", False)
    assert player.get("/api/v1/daily/?date=2030-04-01").status_code == 404
    assert "Today, 31 March" in player.get("/leaderboard/").text
    assert "on 1 April at 01:00 PDT" in Program().get(f"/replay/{game['id']}/").text


@pytest.mark.parametrize("seed", range(4))
def test_changes_of_zone_open_nothing_early_and_repeat_or_skip_no_day(restart_in, clock, seed):
    chance, met, first = random.Random(seed), [], site_clock.now().date()
    restart_in("UTC")
    for ahead in range(12):
        stock_daily(first + ahead * DAY)
    for _ in range(8 * 24):
        today, now = site_clock.today(), site_clock.now()
        if chance.random() < 0.12:
            promised = (
                DailyDeal.objects.filter(date__lte=today).order_by("pk").values_list("deal__sealed_until")
            )
            before = list(promised.all())
            restart_in(chance.choice(ZONES))
            assert (site_clock.today(), list(promised.all())) == (today, before)
        for day, sealed_until in DailyDeal.objects.values_list("date", "deal__sealed_until"):
            assert sealed_until == days.end_of(day) + supply.GRACE
            assert day < today or now + supply.GRACE < sealed_until
        met.append(today)
        clock.advance(3600)
    assert {later - earlier for earlier, later in pairwise(met)} == {timedelta(), DAY}
    assert min(met.count(day) for day in set(met) - {met[0], met[-1]}) >= 12


def test_the_log_says_when_today_ends_in_the_new_zone(restart_in, clock, caplog):
    restart_in("UTC")
    stock_daily()
    assert caplog.messages == []
    restart_in("America/Chicago")
    assert "Today still ends at 2030-03-06 18:00, America/Chicago time" in caplog.text


def test_the_furthest_move_east_reaches_the_new_midnight_within_three_days(restart_in, clock):
    restart_in("Etc/GMT+12")
    stock_daily()
    restart_in("Pacific/Kiritimati")
    today = site_clock.today()
    ends = [days.end_of(today + ahead * DAY) for ahead in range(4)]
    assert [(later - earlier) / HOUR for earlier, later in pairwise(ends)] == [12, 12, 22]
    assert ends[-1].astimezone(ZoneInfo("Pacific/Kiritimati")).hour == 0


def test_a_running_process_follows_the_change_that_another_brings(make_server, postgres_sites, cleanup):
    old = make_server(postgres_sites).start()
    player, today = old.guest(), old.clock.now().date()
    old.clock.advance(8 * 3600)  # It is already tomorrow in Tokyo.
    game = player.post("games/", json={"daily": 1}).json()
    new = cleanup.enter_context(old.twin(KLONDIKE_TIME_ZONE="Asia/Tokyo"))
    assert new.api(player.player["token"]).post("games/", json={"daily": 1}).json()["id"] == game["id"]

    old.clock.advance(5 * 3600)
    end = datetime.combine(today + DAY, datetime.min.time(), UTC) + 15 * HOUR
    for server in (new, old):
        wait_until(lambda at=server: at.api().get("daily/").json()["ends_at"] == site_clock.iso(end))
    old.clock.set(end + timedelta(minutes=1))
    assert json.loads(old.run("daily", "--json").stdout)["date"] == str(today + 2 * DAY)
