"""A WebSocket client for a real server."""

import json

from websockets.sync.client import connect

TIMEOUT_SECONDS = 30


class Socket:
    def __init__(self, server, path, guest=None, **headers):
        if guest:
            headers["Authorization"] = f"Bearer {guest.player['token']}"
        address = server.url.replace("http", "ws") + path
        opening = connect(address, additional_headers=headers, open_timeout=TIMEOUT_SECONDS, proxy=None)
        self.raw = opening.__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.raw.close()

    def receive(self):
        return json.loads(self.raw.recv(TIMEOUT_SECONDS))

    def send(self, message):
        self.raw.send(json.dumps(message))

    def send_actions(self, seq, actions):
        self.send({"type": "actions", "seq": seq, "actions": list(actions)})

    def act(self, seq, actions):
        self.send_actions(seq, actions)
        return self.receive()


def game_socket(server, game, guest=None, **headers):
    """An open socket whose `first` is the message that it opened with."""
    socket = Socket(server, f"/ws/v1/games/{game['id']}/", guest, **headers)
    socket.first = socket.receive()
    return socket
