"""A real server's review workers. Suspending them holds searches open for as long as a test needs."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import psutil
import pytest

from game.core import limits
from tests.reviews.games import LOST_DEAL, SLOW
from tests.support.processes import wait_until

_draws = count(1)


def new_game():
    """Quick to review, and not in the cache."""
    return {"code": LOST_DEAL, "actions": ["draw"] * next(_draws)}


def workers_of(server):
    """Has every worker started, and returns their processes."""

    def started():
        assert server.api().post("reviews/", json=new_game()).status_code == 200
        children = psutil.Process(server.process.pid).children()
        with suppress(psutil.Error):
            found = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
            return len(found) == limits.REVIEW_WORKERS and found

    return wait_until(started, "the review workers")


@contextmanager
def suspended(server):
    workers = workers_of(server)
    for worker in workers:
        worker.suspend()
    try:
        yield workers
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.resume()


@pytest.fixture
def follow(server):
    """Asks for a review with progress, and returns its lines as they come."""
    with ExitStack() as streams:

        def ask(game):
            headers = {"Accept": "application/x-ndjson", "Accept-Encoding": "gzip"}
            response = streams.enter_context(
                server.api().stream("POST", "reviews/", json=game, headers=headers)
            )
            assert response.status_code == 200
            return map(json.loads, response.iter_lines())

        yield ask


def test_progress_comes_before_the_answer_that_a_plain_request_gets(server, follow):
    with suspended(server):
        lines = follow(SLOW)
        assert next(lines)["progress"] == 0
    *progress, answer = lines
    shares = [line["progress"] for line in progress]
    assert shares == sorted(shares)
    assert any(0 < share < 1 for share in shares)
    assert answer == server.api().post("reviews/", json=SLOW).json()


def test_a_full_queue_says_busy_while_moves_and_shared_searches_go_on(server, follow):
    guest = server.guest()
    game = guest.post("games/", json={"daily": 1}).json()
    waiting = [new_game() for _ in range(limits.REVIEW_PLACES)]
    with suspended(server):
        streams = [follow(review) for review in waiting]
        assert next(streams[-1])["queued"]
        refused = server.api().post("reviews/", json=new_game())
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "busy")
        assert int(refused.headers["Retry-After"]) > 0
        streams.append(follow(waiting[0]))
        assert (
            guest.post(f"games/{game['id']}/actions/", json={"seq": 0, "actions": ["draw"]}).json()["seq"]
            == 1
        )
    answered = [list(lines)[-1]["moves"] for lines in streams]
    assert answered == [review["actions"] for review in [*waiting, waiting[0]]]
    assert server.api().post("reviews/", json=new_game()).status_code == 200


def test_more_waiting_reviews_than_database_connections_hold_up_nobody(server):
    """The limit is on all searches together, so the first refusal shows that all the others are waiting."""
    games = [new_game(), new_game()]
    with ThreadPoolExecutor(limits.REVIEW_ASKERS + 1) as askers:
        with suspended(server):
            asked = [
                askers.submit(server.api().post, "reviews/", json=games[number % 2])
                for number in range(limits.REVIEW_ASKERS + 1)
            ]
            [refused] = wait_until(
                lambda: [asking.result() for asking in asked if asking.done()], "a refusal"
            )
            assert refused.json()["error"]["code"] == "busy"
            assert server.guest().post("games/", json={"daily": 3}).status_code == 201
        assert [asking.result().status_code for asking in asked].count(200) == limits.REVIEW_ASKERS


def test_a_search_outlives_its_worker(server, follow):
    with suspended(server) as workers:
        lines = follow(new_game())
        next(line for line in lines if not line["queued"])
        for worker in workers:
            worker.kill()
    assert list(lines)[-1]["deal"] == "lost"
    assert "review worker was lost" in server.log


@pytest.mark.one_stack
@pytest.mark.parametrize("end", ["stop", "kill"])
def test_workers_yield_to_the_server_and_end_with_it(fresh_server, end):
    workers = workers_of(fresh_server)
    assert all(worker.nice() == min(19, os.nice(0) + 10) for worker in workers)
    getattr(fresh_server, end)()

    def has_ended(worker):
        with suppress(psutil.NoSuchProcess):
            return worker.status() == psutil.STATUS_ZOMBIE
        return True

    wait_until(lambda: all(map(has_ended, workers)), "the workers to end")
    assert "Traceback" not in fresh_server.log
