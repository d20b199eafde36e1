from game.engine.history import replay
from game.engine.rules import legal_moves
from game.engine.table import public_view
from tests.support.sockets import game_socket


def test_an_acknowledgement_brings_the_table_and_the_legal_actions_when_asked(server):
    guest, line = server.guest(), server.winning_line()
    game = guest.post("games/", json={"daily": 1}).json()

    def by_rest(seq, actions, **more):
        return guest.post(
            f"games/{game['id']}/actions/", json={"seq": seq, "actions": actions, **more}
        ).json()

    def expected(count):
        table = replay(server.daily_code(), line[:count]).table
        return public_view(table), legal_moves(table) + ["undo"] * (0 < count < len(line))

    with game_socket(server, game, guest) as socket:
        acks = [by_rest(0, [], with_table=True)]
        socket.send({"type": "actions", "seq": 0, "actions": line[:1], "with_table": True})
        acks.append(socket.receive())
    assert "table" not in by_rest(1, line[1:2])
    assert by_rest(2, line[2:], with_table="yes")["error"]["message"] == "with_table: give true or false."
    acks.append(by_rest(2, line[2:], with_table=True))
    assert [(ack["table"], ack["legal"]) for ack in acks] == [expected(count) for count in (0, 1, len(line))]
