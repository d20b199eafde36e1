"""Who is listed where, through real games and real logins."""

import pytest
from rest_framework.test import APIClient

from game.models import Game
from game.players import identity, moderation
from leaderboard.boards.entries import rebuild_boards
from tests.support.boards import PASSWORD, account, board, names_on, played_code, played_daily
from tests.support.inside import Program, stock_daily

pytestmark = pytest.mark.django_db


@pytest.fixture
def line(clock):
    return stock_daily()[1].line


def browser_of(guest):
    browser = APIClient()
    session = browser.session
    session["guest"] = str(guest.pk)
    session.save()
    return browser


def log_in(browser, name):
    response = browser.post("/accounts/login/", {"login": name, "password": PASSWORD}, format="multipart")
    assert response.status_code == 302
    return response.url


def test_a_retry_counts_for_the_best_time_only(clock, line):
    ann = Program(account("Ann"))
    ann.win(clock, line, 300, daily=1)
    ann.win(clock, line, 100, daily=1)
    [row] = board(ann, first_try="true")["results"]
    assert (row["rank"], row["time_ms"], row["moves"], row["undos"]) == (1, 300_000, len(line), 0)
    assert board(ann)["you"]["time_ms"] == 100_000
    assert board(ann, "week/")["you"]["time_ms"] == 300_000


def test_an_abandoned_attempt_uses_up_the_first_try(clock, line):
    ann = Program(account("Ann"))
    ann.start(daily=1)
    ann.win(clock, line, daily=1, restart=True)
    first = board(ann, first_try="true")
    assert (first["count"], first["you"], first["notice"]["code"]) == (0, None, "not_first_try")
    assert (names_on(ann), names_on(ann, "all/")) == (["Ann"], [])


def test_a_win_after_midnight_counts_for_the_day_it_began(clock, line):
    ann = Program(account("Ann"))
    clock.set("2030-03-06T23:59Z")
    ann.win(clock, line, 120, daily=1)
    assert names_on(ann, date="2030-03-06", first_try="true") == ["Ann"]
    assert (board(ann)["first_day"], board(ann)["count"], board(ann)["you"]) == ("2030-03-07", 0, None)


def test_a_win_in_three_seconds_is_held_with_its_reason_until_released(clock, line):
    ann = Program(account("Ann"))
    ann.win(clock, line, 3, daily=1)
    for path, query in ("daily/", {}), ("daily/", {"first_try": "true"}), ("month/", {}):
        page = board(ann, path, **query)
        assert (page["count"], page["results"], page["you"]) == (0, [], None)
        assert "0.2 seconds" in page["notice"]["message"]
    moderation.release(Game.objects.get())
    assert (names_on(ann), board(ann)["notice"]) == (["Ann"], None)


def test_a_hidden_win_gives_way_to_the_next_best_and_its_player_is_told(clock):
    ann = Program(account("Ann"))
    played_daily(ann.player, 200_000)
    moderation.hide(played_daily(ann.player, 100_000, minute=9))
    page = board(ann)
    assert (page["results"][0]["time_ms"], page["notice"]["code"]) == (200_000, "hidden")


def test_a_ban_takes_a_player_off_until_it_is_lifted(clock, client):
    ann = played_daily(account("Ann", PASSWORD), 100_000).player
    moderation.set_banned(ann, True)
    assert names_on(client) == names_on(client, "all/") == []
    assert client.get(f"/players/{ann.pk}/").status_code == 404
    assert Program(ann).get("/api/v1/leaderboards/daily/").json()["error"]["code"] == "banned"
    moderation.set_banned(ann, False)
    assert names_on(client) == names_on(client, "all/") == ["Ann"]


def test_a_guest_sees_their_would_be_place_and_signs_up_into_it(clock):
    for name, time_ms in ("Ann", 100_000), ("Cy", 300_000):
        played_daily(account(name), time_ms, draw=3)
    browser = browser_of(played_daily(identity.create_guest(), 200_000, draw=3).player)
    page = board(browser, draw=3)
    assert (page["count"], page["you"]["rank"], page["you"]["listed"]) == (2, 2, False)

    form = {"username": "Bo", "password1": PASSWORD, "password2": PASSWORD}
    response = browser.post("/accounts/signup/", form, format="multipart")
    assert response.url == "/leaderboard/?view=first&draw=3"
    assert (
        names_on(browser, draw=3, first_try="true")
        == names_on(browser, "week/", draw=3)
        == ["Ann", "Bo", "Cy"]
    )
    assert board(browser, draw=3)["you"]["listed"]


def test_a_look_taken_as_a_guest_becomes_the_first_try_if_it_is_brought_in(clock):
    browser = browser_of(played_daily(identity.create_guest(), None, minute=1).player)
    played_daily(account("Ann", PASSWORD), 100_000, minute=5)
    assert names_on(browser, first_try="true") == ["Ann"]

    question = log_in(browser, "Ann")
    assert "your win in <b>1:40</b>" in browser.get(question).text
    assert names_on(browser, first_try="true") == ["Ann"]
    assert "/me/guest-games/" in browser.get("/me/").text

    assert browser.post(question, {"choice": "bring"}, format="multipart").url == "/"
    assert names_on(browser, first_try="true") == names_on(browser, "all/") == []
    assert browser.get("/leaderboard/yours/").url == "/leaderboard/?view=best&draw=1"
    assert rebuild_boards(repair=False) == 0


def test_a_look_taken_as_a_guest_can_be_left_out_while_the_other_games_come_along(clock):
    guest, ann = identity.create_guest(), account("Ann", PASSWORD)
    played_daily(guest, None, minute=1)
    kept = {played_daily(guest, 90_000, draw=3), played_daily(ann, 100_000, minute=5)}
    browser = browser_of(guest)
    browser.post(log_in(browser, "Ann"), {"choice": "leave"}, format="multipart")
    assert names_on(browser, first_try="true") == names_on(browser, draw=3) == ["Ann"]
    assert set(Game.objects.all()) == set(ann.games.all()) == kept
    assert "/me/guest-games/" not in browser.get("/me/").text
    assert browser.get("/me/guest-games/?next=//elsewhere.example/").url == "/"
    assert rebuild_boards(repair=False) == 0


def test_a_login_resumes_the_accounts_first_try_and_never_the_deal_that_the_guest_only_looked_at(clock, line):
    ann, guest = Program(account("Ann", PASSWORD)), Program()
    first_try = ann.start(daily=1)
    ann.act(first_try, 0, line[:20])
    clock.advance(120)
    guest.start(daily=1)
    browser = browser_of(guest.player)
    assert log_in(browser, "Ann") == "/"
    assert browser.get("/api/v1/daily/").json()["resume"] == first_try["id"]

    ann.act(first_try, 20, line[20:])
    assert names_on(browser, first_try="true") == ["Ann"]
    assert browser.get("/api/v1/daily/").json()["resume"] is None


def test_a_login_leaves_one_row_where_guest_and_account_each_had_one(clock):
    guest, ann = identity.create_guest(), account("Ann", PASSWORD)
    played_daily(ann, 300_000, minute=1)
    played_daily(guest, 100_000, minute=9)
    played_code(ann, "3K0Q1M2J", 300_000)
    played_code(guest, "3K0Q1M2J", 100_000)
    browser = browser_of(guest)

    log_in(browser, "Ann")
    page = board(browser, "codes/3K0Q1M2J/")
    assert (page["count"], [(row["name"], row["time_ms"]) for row in page["results"]]) == (
        1,
        [("Ann", 100_000)],
    )
    assert board(browser, first_try="true")["results"][0]["time_ms"] == 300_000
    assert board(browser)["results"][0]["time_ms"] == 100_000
    assert len(browser.get("/api/v1/records/").json()["records"]) == 4
    assert rebuild_boards(repair=False) == 0
