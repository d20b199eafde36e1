import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.models import Game
from tests.support.boards import account, board
from tests.support.inside import Program, proven_deal, refusal, stock_daily
from tests.support.sockets import game_socket


@pytest.fixture
def program(db, clock):
    return Program(account("Ann"))


def send(program, game, seq=0, actions=(), **more):
    return program.post(f"/api/v1/games/{game['id']}/actions/", {"seq": seq, "actions": actions, **more})


def is_hinted(program, game):
    return program.get(f"/api/v1/games/{game['id']}/").json()["hinted"]


def send_result(program, deal, **more):
    times = [1000 * number for number in range(len(deal.line))]
    body = {"client_id": "one", "code": deal.code, "actions": deal.line, "times_ms": times}
    return program.post("/api/v1/results/", body | more)


def test_an_empty_batch_marks_a_game_for_good(program):
    game = program.start(code=proven_deal().code)
    assert game["hinted"] is False
    send(program, game, hinted=True)
    send(program, game, 0, ["draw"], hinted=False)
    assert is_hinted(program, game) is True
    assert program.get("/api/v1/me/data/").json()["games"][0]["hinted"] is True
    assert program.start(code=proven_deal().code, restart=True)["hinted"] is False


def test_a_mark_in_the_winning_batch_is_stored_before_the_win_is_ranked(program, clock):
    line, game = stock_daily()[1].line, program.start(daily=1)
    clock.advance(120)
    assert send(program, game, 0, line, hinted=True).json()["hinted"] is True
    assert [row["hinted"] for row in board(program)["results"]] == [True]
    assert board(program, unaided=True)["results"] == []


def test_a_game_that_is_over_ignores_the_mark(program, clock):
    won = program.win(clock, stock_daily()[1].line, daily=1)
    given_up, overdue = program.start(daily=3), program.start(daily=3, restart=True)
    clock.advance(2 * 24 * 3600)
    assert [send(program, game, hinted=True).status_code for game in (won, given_up, overdue)] == [200] * 3
    assert not Game.objects.filter(hinted=True).exists()


@pytest.mark.parametrize("bad", [1, 0, "true", None, []])
def test_anything_but_a_boolean_is_refused_and_nothing_is_stored(program, bad):
    game = program.start(code=proven_deal().code)
    for response in (
        send(program, game, 0, ["draw"], hinted=bad),
        send_result(program, proven_deal(), hinted=bad),
    ):
        assert refusal(response) == (400, "bad_request")
        assert response.json()["error"]["message"].startswith("hinted")
    assert not Game.objects.get().batches.exists()


def test_only_its_player_can_mark_a_game(program):
    game = program.start(code=proven_deal().code)
    assert refusal(send(Program(), game, hinted=True)) == (404, "not_found")
    assert is_hinted(program, game) is False


def test_a_repeated_mark_costs_a_request_no_query(program):
    game, counts = program.start(code=proven_deal().code), []
    send(program, game, hinted=True)
    for seq, more in enumerate([{}, {"hinted": True}]):
        with CaptureQueriesContext(connection) as queries:
            send(program, game, seq, ["draw"], **more)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_self_timed_win_has_its_own_mark_or_that_of_the_game_it_replaces(program):
    deal = proven_deal()
    begun = program.start(code=deal.code)
    send(program, begun, hinted=True)
    sent = [{"client_id": "a"}, {"client_id": "b", "hinted": True}, {"replaces": begun["id"]}]
    assert [send_result(program, deal, **more).json()["hinted"] for more in sent] == [False, True, True]


def test_a_socket_stores_the_mark_once_and_refuses_a_bad_one(server):
    guest = server.guest()
    game = guest.post("games/", json={"daily": 1}).json()
    with game_socket(server, game, guest) as socket:

        def answer(seq, hinted):
            socket.send({"type": "actions", "seq": seq, "actions": ["draw"], "hinted": hinted})
            return socket.receive()

        assert answer(0, "yes")["error"]["message"].startswith("hinted")
        assert answer(0, True)["seq"] == 1
        assert guest.get(f"games/{game['id']}/").json()["hinted"] is True
        # Were the repeated mark written again, it would undo this.
        server.shell(
            f"from game.models import Game; Game.objects.filter(pk={game['id']!r}).update(hinted=False)"
        )
        assert answer(1, True)["seq"] == 2
        assert guest.get(f"games/{game['id']}/").json()["hinted"] is False
