"""Two Daphnes, PostgreSQL and Redis, with games and a race going on while one of them fails."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from redis import Redis

from tests.faults.crowd import Crowd, hear, logged, open_as
from tests.support.processes import wait_until

pytestmark = pytest.mark.one_stack

LOCK_HOLDERS = """
    SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE locktype = 'advisory' AND granted AND datname = current_database()
"""


@pytest.fixture(scope="module")
def pair(postgres_sites, tmp_path_factory):
    first = postgres_sites.prepared(tmp_path_factory.mktemp("site"))
    with first, first.twin() as second:
        yield first, second


@pytest.fixture
def crowd(pair, postgres, redis):
    crowd = Crowd(pair)
    try:
        crowd.until_all_move()
        yield crowd
    finally:
        for service in (postgres, redis, *pair):
            service.start()
        crowd.stop()


def test_players_of_a_killed_server_carry_on_through_the_other(crowd, pair):
    first, second = pair
    assert {bot.server for bot in crowd.bots} == {first, second}
    first.kill()
    crowd.until_all_move()
    assert {bot.server for bot in crowd.bots} == {second}

    watchers = crowd.watch(first.start())
    crowd.go_for_the_win()
    second.kill()
    crowd.finish_and_audit(watchers)


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_nothing_is_acknowledged_while_postgres_is_away_and_play_resumes_unaided(
    crowd, pair, postgres, ending
):
    watchers = crowd.watch(pair[0])
    for watcher in watchers:
        assert watcher.receive()["type"] != "error"
    getattr(postgres, ending)()
    down = time.monotonic()
    if ending == "stop":
        crowd.until_all(lambda bot: bot.last_refused_send > down, "every player to be told")
    assert not any(bot.last_acknowledged_send > down for bot in crowd.bots)

    postgres.start()
    crowd.until_all_move()
    assert all(bot.connections <= 1 for bot in crowd.bots)
    wait_until(lambda: pair[0].sql(LOCK_HOLDERS) == [(2,)], "both processes to take their lock again")
    crowd.finish_and_audit(watchers)


def test_moves_and_new_sockets_go_on_without_redis_and_live_updates_catch_up(crowd, pair, redis):
    earlier_watchers = crowd.watch(pair[0])
    redis.flush()
    crowd.until_all_move()
    redis.kill()
    crowd.until_all_move()
    later_watchers = crowd.watch(pair[1])
    for watchers in (earlier_watchers, later_watchers):
        crowd.finish_and_audit(watchers)
    assert all(bot.connections <= 1 for bot in crowd.bots)


def test_news_crosses_between_processes_again_after_redis_restarts(crowd, pair, redis):
    """A revoked token shows it: unlike a board, a socket does not look again by itself."""
    first, second = pair
    guest = first.guest()
    watchers = crowd.watch(second)
    with open_as(second, f"races/{crowd.race}/", guest.player["token"]) as socket:
        socket.receive()
        redis.restart()
        crowd.until_all_move()
        with Redis.from_url(redis.url) as client:
            wait_until(lambda: client.pubsub_numsub("klondike__group__live")[0][1] == 2, "both to subscribe")
        guest.delete("tokens/")
        assert hear(socket, lambda message: "error" in message)["error"]["code"] == "bad_token"
    crowd.finish_and_audit(watchers)


def test_of_different_actions_at_two_processes_exactly_one_stands(crowd, pair):
    guest = pair[0].guest()
    game = guest.post("games/", json={"daily": 3}).json()["id"]
    standing = ["draw"] * 30
    guest.post(f"games/{game}/actions/", json={"seq": 0, "actions": standing})
    one, other = tabs = [open_as(server, f"games/{game}/", guest.player["token"]) for server in pair]
    with one, other:
        assert [tab.receive()["seq"] for tab in tabs] == [30, 30]
        for seq in range(30, 60):
            rivals = dict(zip(["draw", "undo"], tabs[:: (-1) ** seq], strict=True))
            for action, tab in rivals.items():
                tab.send_actions(seq, [action])
            answers = {action: tab.receive() for action, tab in rivals.items()}
            (winner,) = [action for action, answer in answers.items() if answer["type"] == "ack"]
            standing.append(winner)
            del answers[winner]
            [refusal] = answers.values()
            assert (refusal["error"]["code"], refusal["game"]["actions"]) == ("out_of_sync", standing)
            for tab in tabs:  # Up to date, so that both take the quick path again.
                tab.act(seq + 1, [])
    assert logged(pair[1], game).actions == standing
    crowd.finish_and_audit(crowd.watch(pair[1]))


@pytest.fixture
def late_evening(pair):
    clock = pair[0].clock
    clock.set(clock.now().replace(hour=23, minute=50))


def test_the_day_turns_under_load(late_evening, crowd, pair):
    clock = pair[0].clock
    tomorrow = crowd.day + timedelta(days=1)
    watchers, arrivals = crowd.watch(pair[0]), [server.guest() for server in pair * 4]
    all_have_begun = Barrier(len(arrivals), action=lambda: clock.set(f"{tomorrow}T00:00:00Z"), timeout=60)

    def keep_arriving(guest):
        games = [guest.post("games/", json={"daily": 1}).raise_for_status().json()]
        all_have_begun.wait()
        games.append(guest.post("games/", json={"daily": 1}).raise_for_status().json())
        return [(game["date"], game["code"], pair[0].code_of(game["id"])) for game in games]

    todays_code = pair[0].daily_code()
    with ThreadPoolExecutor(len(arrivals)) as threads:
        dealt = list(threads.map(keep_arriving, arrivals))
    expected = [(str(crowd.day), None, todays_code), (str(tomorrow), None, pair[1].daily_code())]
    assert dealt == [expected] * len(arrivals)

    crowd.until_all_move()
    crowd.finish_and_audit(watchers)
    assert pair[1].api().get("leaderboards/daily/?draw=1").json()["count"] == 0
