import random
from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Game
from game.players import identity, moderation
from leaderboard.boards.entries import rebuild_boards
from leaderboard.models import Entry, Tally
from tests.support.boards import account, board, names_on, played_code, played_daily
from tests.support.inside import Program

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY = date(2030, 3, 6)
CODE = "3K0Q1M2J"
# Equal times, both sides of every width of tally, and times far apart.
TIMES = [0, 24, 25, 999, 1000, 29_999, 30_000, 90_000, 90_000, 90_001, 899_999, 900_000, 80_000_000]


def every_page(client, path, **query):
    page = board(client, path, limit=4, **query)
    rows = page["results"]
    while page["next"]:
        page = client.get(page["next"]).json()
        rows += page["results"]
    assert page["count"] == len(rows)
    return rows


def by_brute_force(games, first_day, first_try):
    """Names in order, straight from the wording of the rule."""
    standing = []
    for player in {game.player for game in games if not game.player.banned}:
        own = sorted(
            (g for g in games if g.player == player and g.day >= first_day), key=lambda g: g.started_at
        )
        firsts = [g for g in own if not any(o.day == g.day and o.started_at < g.started_at for o in own)]
        wins = [g for g in (firsts if first_try else own) if g.status == "won" and not (g.held or g.hidden)]
        if wins and not first_try:
            wins = [min(wins, key=lambda g: (g.time_ms, g.moves, g.finished_at))]
        if wins:
            totals = (
                sum(g.time_ms for g in wins),
                sum(g.moves for g in wins),
                max(g.finished_at for g in wins),
            )
            standing.append((-len(wins), *totals, player.pk, player.name))
    return [row[-1] for row in sorted(standing)]


def test_every_page_and_own_rank_match_a_plain_sort(client):
    chance = random.Random(1)
    people = [account(f"player {number}") for number in range(14)]
    games = [
        played_daily(
            chance.choice(people),
            chance.choice([None, *TIMES]),
            TODAY - timedelta(days=chance.choice([0, 0, 0, 0, 2, 3, 6])),
            minute=minute,
            **chance.choice([{"moves": 100}, {"moves": 101}, {"moves": 101}, {"held": True}]),
        )
        for minute in range(60)
    ]
    for game in chance.sample(games, 4):
        moderation.hide(game)
    moderation.set_banned(people[0], True)
    people.pop().user.delete()
    games = list(Game.objects.select_related("player"))
    programs = [Program(player) for player in people[1:]]

    for path, first_day, first_try in [
        ("daily/", TODAY, False),
        ("daily/", TODAY, True),
        ("week/", date(2030, 3, 4), True),
        ("month/", date(2030, 3, 1), True),
        ("all/", date.min, True),
    ]:
        expected = by_brute_force(games, first_day, first_try)
        assert len(expected) > 4
        rows = every_page(client, path, first_try=first_try)
        assert [(row["rank"], row["name"]) for row in rows] == list(enumerate(expected, 1))
        for program in programs:
            you, name = board(program, path, first_try=first_try, limit=1)["you"], program.player.name
            assert (you and you["rank"]) == (expected.index(name) + 1 if name in expected else None)
    assert rebuild_boards(repair=False) == 0


def test_a_win_above_the_page_being_read_repeats_no_row(client):
    for number in range(4):
        played_daily(account(f"player {number}"), 100_000 + number)
    first = board(client, limit=2)
    played_daily(account("fastest"), 50_000)
    second = client.get(first["next"]).json()
    assert [(row["rank"], row["name"]) for row in second["results"]] == [(4, "player 2"), (5, "player 3")]
    assert second["next"] is None


def test_a_win_during_the_read_of_a_whole_board_is_not_counted_without_its_row(client):
    played_daily(account("Ann"), 100_000)
    latecomers = [account("Bo")]

    def win_once_the_rows_are_read(execute, sql, *details):
        if latecomers and rows_read:
            played_daily(latecomers.pop(), 200_000)
        if 'FROM "leaderboard_entry"' in sql:
            rows_read.append(sql)
        return execute(sql, *details)

    rows_read = []
    with connection.execute_wrapper(win_once_the_rows_are_read):
        page = board(client)
    assert rows_read
    assert (page["count"], len(page["results"])) == (1, 1)


def test_paging_stays_on_its_board_when_the_day_turns(client, clock):
    for name in "Ann", "Bo":
        played_daily(account(name), 100_000, draw=3, minute=len(name))
    following = board(client, draw=3, first_try="true", limit=1)["next"]
    clock.advance(24 * 3600)
    assert [row["name"] for row in client.get(following).json()["results"]] == ["Ann"]


def test_draws_and_days_have_boards_of_their_own(client):
    yesterday = TODAY - timedelta(days=1)
    played_daily(account("one"), 100_000)
    played_daily(account("three"), 100_000, draw=3)
    played_daily(account("before"), 100_000, yesterday)
    assert names_on(client) == names_on(client, date="", first_try="") == ["one"]
    assert names_on(client, draw=3) == names_on(client, "all/", draw=3) == ["three"]
    assert names_on(client, date=yesterday) == ["before"]


def test_a_code_lists_guests_and_puts_self_timed_wins_last(client):
    ann, guest = account("Ann"), identity.create_guest("Bo")
    played_code(account("Cy"), CODE, 60_000, self_timed=True)
    played_code(ann, CODE, 70_000, self_timed=True)
    played_code(ann, CODE, 40 * 24 * 3600 * 1000)
    played_code(guest, CODE, 300_000)
    best = played_code(guest, CODE, 200_000)

    rows = board(client, "codes/3k0q-im2j/")["results"]
    marks = [(row["name"], row["guest"], row["self_timed"]) for row in rows]
    assert marks == [("Bo", True, False), ("Ann", False, False), ("Cy", False, True)]
    assert rows[0]["game"] == str(best.pk)
    assert names_on(client, draw=3) == names_on(client, "all/", draw=3) == []


def test_an_offline_deal_earns_no_rank():
    program = Program()
    played_code(program.player, CODE, 100_000, self_timed=True, offline=True)
    page = board(program, f"codes/{CODE}/")
    assert (page["count"], page["you"], page["notice"]["code"]) == (0, None, "offline")


def test_others_games_are_named_only_once_the_deal_is_open(client, clock):
    game = played_daily(account("Ann"), 100_000)
    clock.set("2030-03-07T00:59:59Z")
    assert board(client, date=TODAY)["results"][0]["game"] is None
    assert client.get(f"/api/v1/leaderboards/codes/{game.deal.code}/").json()["error"]["code"] == "sealed"
    clock.advance(1)
    assert board(client, date=TODAY)["results"][0]["game"] == str(game.pk)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("daily/?draw=2", 400, "draw"),
        ("daily/?date=yesterday", 400, "date"),
        ("daily/?date=2030-03-07", 404, "not come"),
        ("daily/?first_try=perhaps", 400, "first_try"),
        ("daily/?limit=101", 400, "limit"),
        ("daily/?after=1", 400, "after"),
        ("codes/3K0Q1M2K/", 400, "typo"),
        ("year/", 404, "board"),
    ],
)
def test_a_bad_query_names_its_cause(client, path, status, cause):
    response = client.get(f"/api/v1/leaderboards/{path}")
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_only_the_players_own_narrow_bucket_is_ever_counted():
    program = Program(played_daily(account("Ann"), 100_010).player)
    with CaptureQueriesContext(connection) as queries:
        board(program)
    [counting] = [query["sql"] for query in queries if "COUNT(" in query["sql"]]
    assert '"position" >= 100000' in counting
    assert '"position" <= 100010' in counting


def test_the_spread_counts_everybody_and_gathers_the_slowest_in_its_last_bar(client):
    for number, seconds in enumerate([130] * 12 + [149, 150] + [200] * 6 + [40_000]):
        played_daily(account(f"player {number}"), seconds * 1000)
    expected = {"count": 21, "from_ms": 120_000, "step_ms": 30_000, "bars": [13, 1, 6, 0, 0, 0, 0, 0, 0, 1]}
    assert board(client, "daily/spread/") == expected
    assert board(client, "daily/spread/", draw=3)["bars"] == []


def test_a_deleted_game_leaves_the_boards(client, django_capture_on_commit_callbacks):
    ann = account("Ann")
    played_daily(ann, 200_000)
    with django_capture_on_commit_callbacks(execute=True):
        played_daily(ann, 100_000, minute=9).delete()
    assert board(client)["results"][0]["time_ms"] == 200_000
    assert rebuild_boards(repair=False) == 0


def test_rebuilding_finds_and_repairs_damage(client):
    for number in range(3):
        played_daily(account(f"player {number}"), 100_000 * (number + 1))
    before, tallies = board(client), set(Tally.objects.values_list())
    Entry.objects.filter(player__name="player 0").delete()
    Entry.objects.filter(player__name="player 1").update(position=5)
    Tally.objects.filter(level=5).update(entries=70)
    Tally.objects.create(board="gone", level=0, bucket=1, entries=1)

    with pytest.raises(CommandError, match="do not match"):
        call_command("rebuild_boards", "--check")
    assert board(client) != before
    call_command("rebuild_boards")
    assert (board(client), set(Tally.objects.values_list())) == (before, tallies)
    call_command("rebuild_boards", "--check")
