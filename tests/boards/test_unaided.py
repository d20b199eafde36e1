from datetime import date, timedelta

import pytest
from django.core.management import call_command

from leaderboard.boards.boards import CODE, Board
from leaderboard.boards.entries import rebuild_boards
from leaderboard.models import BOARD_KEY_LENGTH
from tests.support.boards import account, board, daily_deal, names_on, played_code, played_daily
from tests.support.inside import Program

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY = date(2030, 3, 6)


def rows(client, path="daily/", **query):
    return [(row["name"], row["time_ms"], row["hinted"]) for row in board(client, path, **query)["results"]]


def test_a_best_unaided_win_stands_in_for_a_hinted_best(client):
    ann, bo = account("Ann"), account("Bo")
    played_daily(ann, 100_000, hinted=True)
    played_daily(ann, 300_000, minute=9)
    played_daily(bo, 200_000)

    assert rows(client) == rows(client, first_try=True) == [("Ann", 100_000, True), ("Bo", 200_000, False)]
    assert rows(client, unaided=True) == [("Bo", 200_000, False), ("Ann", 300_000, False)]
    assert names_on(client, unaided=True, first_try=True) == ["Bo"]
    assert board(client, "daily/spread/", unaided=True, first_try=True)["count"] == 1
    own = board(Program(ann), unaided=True, limit=1)
    assert (own["count"], own["you"]["rank"], own["notice"]["code"]) == (2, 2, "hinted")
    assert board(Program(ann))["notice"] is None
    assert rebuild_boards(repair=False) == 0


@pytest.mark.parametrize("period", ["week/", "month/", "all/"])
def test_a_period_is_marked_by_any_win_and_its_unaided_board_sums_the_others(client, period):
    ann = account("Ann")
    played_daily(ann, 100_000, TODAY - timedelta(days=1))
    played_daily(ann, 200_000, hinted=True)
    assert rows(client, period) == [("Ann", 300_000, True)]
    assert rows(client, period, unaided=True) == [("Ann", 100_000, False)]


def test_paging_stays_on_the_unaided_board_of_the_longest_code(client):
    code = daily_deal(TODAY - timedelta(days=2)).code
    assert len(Board(CODE, code=code, unaided=True).key) <= BOARD_KEY_LENGTH
    for number, name in enumerate(["Ann", "Bo", "Cy"]):
        played_code(account(name), code, 100_000 + number, hinted=name == "Bo")
    following = board(client, f"codes/{code}/", unaided=True, limit=1)["next"]
    assert [(row["rank"], row["name"]) for row in client.get(following).json()["results"]] == [(2, "Cy")]


@pytest.mark.parametrize(
    "path", ["/api/v1/leaderboards/all/?", "/leaderboard/?", "/leaderboard/?code=3K0Q1M2J&"]
)
def test_a_bad_value_is_named(client, path):
    response = client.get(f"{path}unaided=perhaps")
    assert (response.status_code, "unaided: " in response.text) == (400, True)


@pytest.mark.django_db(transaction=True)
def test_the_migration_gives_stored_boards_their_unaided_twins(client):
    for number, name in enumerate(["Ann", "Bo"]):
        played_code(played_daily(account(name), 100_000 + number).player, "3K0Q1M2J", 90_000)
    call_command("migrate", "leaderboard", "0001", verbosity=0)
    call_command("migrate", verbosity=0)
    assert names_on(client, "week/", unaided=True) == ["Ann", "Bo"]
    call_command("rebuild_boards", "--check")
