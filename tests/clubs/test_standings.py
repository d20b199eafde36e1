from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.players import moderation
from tests.clubs.people import Circle
from tests.races.rooms import until_home
from tests.support.boards import played_daily
from tests.support.inside import refusal, stock_daily

pytestmark = pytest.mark.usefixtures("db", "clock")


def test_today_lists_every_first_try_with_retries_beside_it_and_no_card(clock):
    deal, club = stock_daily()[1], Circle("Ann", "Ben", "Cy", "Di")
    early = club["Eve"].win(clock, deal.line, 200, daily=1)
    club.join("Eve")
    hinted = club["Ann"].start(daily=1)
    clock.advance(300)
    club["Ann"].post(
        f"/api/v1/games/{hinted['id']}/actions/", {"seq": 0, "actions": deal.line, "hinted": True}
    )
    club["Ben"].act(club["Ben"].start(daily=1), 0, until_home(deal.code, deal.line, 27))
    clock.advance(1)
    club["Ben"].win(clock, deal.line, 100, daily=1, restart=True)
    club["Cy"].start(daily=1)

    assert club.table("day/", "status", "rank", "time_ms", "home", "points", "hinted", "retry_time_ms") == [
        ("Eve", "won", 1, 200_000, 52, 8, False, None),
        ("Ann", "won", 2, 300_000, 52, 7, True, None),
        ("Ben", "stopped", None, None, 27, 3, False, 100_000),
        ("Cy", "playing", None, None, 0, 1, False, None),
        ("Di", "not_played", None, None, None, 0, False, None),
    ]
    day = club.read("day/")
    assert day["text"].splitlines() == [
        "Family · Klondike Daily #1",
        "🥇 Eve · 3:20",
        "🥈 Ann · 5:00 with hints",
        "🃏 Ben · 27 cards home",
        "⏳ Cy · playing",
        "Not played: Di",
    ]
    assert early["id"] not in str(day)
    [summary] = club["Ann"].get(f"/api/v1/games/{hinted['id']}/outcome/").json()["clubs"]
    assert (summary["name"], summary["rank"], summary["absent"]) == ("Family", 2, ["Di"])

    clock.advance(86_400)
    assert club.table("day/", "status", "game", date="2030-03-06")[0] == ("Eve", "won", early["id"])
    assert ("Cy", "stopped") in club.table("day/", "status", date="2030-03-06")


def test_held_and_hidden_wins_take_no_place_and_a_banned_member_is_not_listed():
    club = Circle("Ann", "Ben", "Cy", "Di")
    games = {name: played_daily(club[name].player, 100_000, held=name == "Ben") for name in club.programs}
    moderation.hide(games["Cy"])
    moderation.set_banned(club["Di"].player, True)
    assert club.table("day/", "rank", "time_ms", "points") == [
        ("Ann", 1, 100_000, 8),
        ("Ben", None, None, 1),
        ("Cy", None, None, 1),
    ]
    assert club.table("month/", "wins") == [("Ann", 1), ("Ben", 0), ("Cy", 0)]
    assert "Di" not in str(club.members())


def test_turning_up_can_beat_a_fast_win_over_a_month(clock):
    clock.set("2030-03-20T12:00Z")
    club = Circle("Fast", "Slow", "Away")
    played_daily(club["Fast"].player, 60_000)
    played_daily(club["Away"].player, 60_000, draw=3)
    for day in range(1, 10):
        played_daily(club["Slow"].player, None, date(2030, 3, day))
    assert club.table("month/", "rank", "points", "wins") == [
        ("Slow", 1, 9, 0),
        ("Fast", 2, 8, 1),
        ("Away", None, 0, 0),
    ]
    assert club.read("month/")["text"].splitlines() == [
        "Family · Klondike, March 2030 so far",
        "🥇 Slow · 9 points, 0 wins",
        "🥈 Fast · 8 points, 1 win",
    ]


@pytest.mark.parametrize("joins_at", ["2030-04-01T00:30Z", "2030-06-02T12:00Z"])
def test_a_finished_month_keeps_its_champion_whoever_comes_or_goes(clock, joins_at):
    club = Circle("Ann", "Ben", "Cy")
    for name, time_ms in ("Ben", 100_000), ("Cy", 200_000), ("Ann", 300_000), ("Late", 50_000):
        played_daily(club[name].player, time_ms)
    clock.set(joins_at)
    club.join("Late")
    clock.advance(3600)
    assert club["Ben"].delete("/api/v1/me/").status_code == 204
    club["Cy"].post(f"{club.url}leave/")
    assert club.read("month/", month="2030-03")["finished"]
    assert club.table("month/", "rank", "points", month="2030-03") == [
        ("Removed player", 1, 8),
        ("Cy", 2, 7),
        ("Ann", 3, 6),
    ]
    assert club.table("month/", month="2030-02") == []


def test_a_win_in_the_hour_after_a_months_end_counts_for_it(clock):
    clock.set("2030-03-31T23:59Z")
    line, club = stock_daily()[1].line, Circle("Ann")
    game = club["Ann"].start(daily=1)
    clock.advance(600)
    assert not club.read("month/", month="2030-03")["finished"]
    club["Ann"].act(game, 0, line)
    clock.advance(3600)
    assert (club.table("month/", "points", month="2030-03"), club.table("month/", "points")) == (
        [("Ann", 8)],
        [("Ann", 0)],
    )


def test_names_stay_text_and_namesakes_are_told_apart(client):
    club = Circle("Sam", "sam", "<i>שרה</i>", name="<b>A\nteam</b>")
    assert [name for name, _ in club.members()] == ["Sam", "sam (2)", "<i>שרה</i>"]
    assert club.read("day/")["text"].splitlines() == [
        "<b>A team</b> · Klondike Daily #1",
        "Not played: Sam, sam (2), \u200e\u2068<i>שרה</i>\u2069",
    ]
    assert "<b>A team" not in client.get(f"/join/{club.invite}/").text


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("day/?date=2030-03-07", (404, "not_found")),
        ("day/?date=soon", (400, "bad_request")),
        ("month/?month=2030-04", (404, "not_found")),
        ("month/?month=9999-12", (404, "not_found")),
        ("month/?month=2030-13", (400, "bad_request")),
    ],
)
def test_a_bad_day_or_month_is_named(path, expected):
    club = Circle("Ann")
    assert refusal(club["Ann"].get(club.url + path)) == expected


def test_a_win_makes_no_more_queries_for_a_member_of_many_clubs(clock):
    line, club = stock_daily()[1].line, Circle("Ann")
    for number in range(5):
        club["Ann"].post("/api/v1/clubs/", {"name": f"Club {number}"})
    counts = []
    for name in "Ann", "Loner":
        game = club[name].start(daily=1)
        clock.advance(100)
        with CaptureQueriesContext(connection) as queries:
            assert club[name].act(game, 0, line).json()["status"] == "won"
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("ruling", ["hide", "ban"])
def test_a_later_ruling_leaves_a_finished_month_that_nobody_has_opened(clock, ruling):
    club = Circle("Ann", "Ben")
    win = played_daily(club["Ben"].player, 100_000)
    played_daily(club["Ann"].player, 200_000)
    clock.set("2030-04-20T12:00Z")
    moderation.hide(win) if ruling == "hide" else moderation.set_banned(club["Ben"].player, True)
    assert [row[1:] for row in club.table("month/", "rank", "points", month="2030-03")] == [(1, 8), (2, 7)]
