from urllib.parse import quote

from tests.support.sockets import Socket


def test_watchers_hear_of_a_win_a_new_name_and_a_deletion(server):
    [(code,)] = server.sql("SELECT code FROM game_deal WHERE shelf = 'free' LIMIT 1")
    guest, path = server.guest(name="Ann"), f"leaderboards/codes/{code}/"
    with Socket(server, f"/ws/v1/{path}") as socket:
        assert socket.receive()["count"] == 0
        game = guest.post("games/", json={"code": code}).json()
        server.clock.advance(120)
        guest.post(f"games/{game['id']}/actions/", json={"seq": 0, "actions": server.winning_line(code=code)})

        shared = {
            name: value for name, value in guest.get(path).json().items() if name not in ("you", "notice")
        }
        assert shared["count"] == 1
        assert socket.receive() == {"type": "board", **shared}
        guest.post("session/", json={"name": "Bo"})
        assert socket.receive()["results"][0]["name"] == "Bo"
        guest.delete("me/")
        assert socket.receive()["results"] == []


def test_a_bad_or_sealed_board_is_refused_with_its_cause(server):
    for path, code in ("daily/?draw=2", "bad_request"), (f"codes/{server.daily_code()}/", "sealed"):
        with Socket(server, f"/ws/v1/leaderboards/{path}") as socket:
            assert socket.receive()["error"]["code"] == code


def test_a_whole_share_message_names_a_codes_board(server):
    path = "leaderboards/codes/{}/".format(quote("Beat my 3:07\nhttps://cards.example/c/3K0Q1M2J/", safe=""))
    assert server.api().get(path).json()["count"] == 0
    with Socket(server, f"/ws/v1/{path}") as socket:
        assert socket.receive()["count"] == 0


def test_watchers_of_an_unaided_board_hear_only_of_wins_without_hints(server):
    [(code,)] = server.sql("SELECT code FROM game_deal WHERE shelf = 'free' LIMIT 1 OFFSET 1")
    line = server.winning_line(code=code)
    win = {"client_id": "a", "code": code, "actions": line, "times_ms": [90_000] * len(line)}
    with Socket(server, f"/ws/v1/leaderboards/codes/{code}/?unaided=true") as socket:
        assert socket.receive()["count"] == 0
        for name, hinted in ("Ann", True), ("Bo", False):
            server.guest(name=name).post("results/", json=win | {"hinted": hinted}).raise_for_status()
        assert [row["name"] for row in socket.receive()["results"]] == ["Bo"]
