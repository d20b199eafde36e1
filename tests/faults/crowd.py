"""Daily games and a race that keep going on two servers while a test breaks something, and their audit."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from threading import Event
from types import SimpleNamespace
from uuid import UUID

import httpx
from websockets.exceptions import WebSocketException

from game.engine.history import replay
from game.play.packing import unpack
from tests.support.processes import wait_until
from tests.support.sockets import Socket

DAILY_PLAYERS = 6
RACERS = 3
OPENING_ACTIONS = 8
PAUSE_SECONDS = 0.02


class Bot:
    """Sends each batch until it is acknowledged, and turns to the other server when one fails it."""

    def __init__(self, token, game, line, servers, by_rest):
        self.token, self.game, self.line, self.by_rest = token, game, line, by_rest
        self.acknowledged = []
        self.last_acknowledged_send = self.last_refused_send = 0
        self.connections = 0
        self._servers = cycle(servers)
        self.server = next(self._servers)
        self._socket = None

    def play(self, may_win, must_stop):
        self._must_stop = must_stop
        try:
            self._commit(self.line[:OPENING_ACTIONS])
            # Both are legal twice running, so nothing but the numbering keeps them from being doubled.
            while not may_win.wait(PAUSE_SECONDS):
                self._commit(["draw"])
                self._commit(["undo"])
            for first in range(OPENING_ACTIONS, len(self.line), 20):
                self._commit(self.line[first : first + 20])
        finally:
            self._hang_up()

    def _commit(self, actions):
        while not self._must_stop.is_set():
            sent = time.monotonic()
            try:
                answer = self._send(len(self.acknowledged), actions)
            except (OSError, WebSocketException, httpx.TransportError):
                self._hang_up()
                self.server = next(self._servers)
            else:
                if "error" not in answer:
                    self.acknowledged += actions
                    assert answer["seq"] == len(self.acknowledged)
                    self.last_acknowledged_send = sent
                    return
                assert answer["error"]["code"] == "unavailable", answer
                self.last_refused_send = sent
            time.sleep(PAUSE_SECONDS)

    def _send(self, seq, actions):
        if self.by_rest:
            with self.server.api(self.token) as client:
                return client.post(
                    f"games/{self.game}/actions/", json={"seq": seq, "actions": actions}
                ).json()
        if self._socket is None:
            self._socket = open_as(self.server, f"games/{self.game}/", self.token)
            self.connections += 1
            if "error" in (game := self._socket.receive()):
                self._hang_up()
                return game
            assert game["actions"] in (self.acknowledged, self.acknowledged + actions)
        return self._socket.act(seq, actions)

    def _hang_up(self):
        if self._socket:
            self._socket.raw.close()
        self._socket = None


def open_as(server, path, token=None):
    return Socket(server, f"/ws/v1/{path}", token and SimpleNamespace(player={"token": token}))


def hear(socket, condition):
    """Reads until a message meets the condition."""
    while not condition(message := socket.receive()):
        assert message["type"] != "error", message
    return message


class Crowd:
    def __init__(self, servers):
        self.servers = first, _ = servers
        self.day = first.clock.now().date()
        tokens = first.account_tokens(DAILY_PLAYERS + RACERS)
        clients = [servers[number % 2].api(token) for number, token in enumerate(tokens)]
        games = [client.post("games/", json={"daily": 1}).json()["id"] for client in clients[RACERS:]]

        host, *rivals = racers = clients[:RACERS]
        self.race = host.post("races/", json={"draw": 1}).json()["id"]
        for rival in rivals:
            rival.post(f"races/{self.race}/join/").raise_for_status()
        host.post(f"races/{self.race}/start/").raise_for_status()
        first.clock.advance(120)
        games[:0] = [racer.get(f"races/{self.race}/").json()["game"] for racer in racers]

        self.bots = [
            Bot(token, game, first.winning_line(code=first.code_of(game)), order, by_rest=number in (0, 5))
            for number, (token, game, order) in enumerate(zip(tokens, games, cycle([servers, servers[::-1]])))
        ]
        self._may_win, self._must_stop = Event(), Event()
        self._threads = ThreadPoolExecutor(len(self.bots))
        self._plays = [self._threads.submit(bot.play, self._may_win, self._must_stop) for bot in self.bots]

    def stop(self):
        self._must_stop.set()
        self._may_win.set()
        self._threads.shutdown()

    def until_all(self, condition, what):
        def holds():
            for play in self._plays:
                with suppress(TimeoutError):
                    play.result(timeout=0)  # Raises what a bot found wrong.
            return all(map(condition, self.bots))

        wait_until(holds, what, timeout=60)

    def until_all_move(self):
        now = time.monotonic()
        self.until_all(lambda bot: bot.last_acknowledged_send > now, "every player to move")

    def go_for_the_win(self):
        self._may_win.set()

    def watch(self, server):
        """Sockets on the day's board and on the race."""
        paths = f"leaderboards/daily/?draw=1&date={self.day}&limit=100", f"races/{self.race}/"
        return [open_as(server, path) for path in paths]

    def finish_and_audit(self, watchers):
        """Everybody wins. The logs must be what was acknowledged, and the boards what the logs replay to."""
        self.go_for_the_win()
        for play in self._plays:
            play.result(timeout=90)
        server = next(server for server in self.servers if server.running)
        for bot in self.bots:
            assert logged(server, bot.game).actions == bot.acknowledged

        dailies = "SELECT game.id, name FROM game_game game JOIN game_player ON game_player.id = player_id"
        rows = {}
        for game, name in server.sql(f"{dailies} WHERE day = %s", [self.day]):
            if (log := logged(server, game)).end.table.won:
                rows[name] = log.time_ms, log.end.moves, log.end.table.score, log.end.undos
        race_times = sorted(logged(server, bot.game).time_ms for bot in self.bots[:RACERS])

        board_socket, race_socket = watchers
        with board_socket, race_socket:
            live_board = hear(board_socket, lambda board: board["count"] >= len(rows))
            race = hear(race_socket, lambda race: race["status"] == "over")
        board = server.api().get(f"leaderboards/daily/?draw=1&date={self.day}&limit=100").json()["results"]
        shown = [(row["name"], (row["time_ms"], row["moves"], row["score"], row["undos"])) for row in board]
        assert (dict(shown), len(shown)) == (rows, len(rows))
        assert [result[:2] for _, result in shown] == sorted(result[:2] for result in rows.values())
        assert live_board["results"] == board
        assert [player["time_ms"] for player in race["players"]] == race_times
        server.run("rebuild_boards", "--check")


def logged(server, game):
    """A game's log, straight from the database, and where it replays to."""
    query = "SELECT actions, time_ms, packed FROM game_batch WHERE game_id = %s ORDER BY seq"
    rows = server.sql(query, [UUID(str(game)).hex])
    actions = [action for text, _, _ in rows for action in text.split()]
    actions += [action for _, _, packed in rows if packed for action, _ in unpack(packed)]
    end = replay(server.code_of(game), actions)
    return SimpleNamespace(actions=actions, time_ms=rows[-1][1] if rows else 0, end=end)
