"""Crowds that all start at once: open lobbies at the turn of the day, and race rooms."""

import asyncio
import json
import random
import time
from collections import Counter
from datetime import timedelta
from typing import Any

from tests.support.server import Server

from .clients import bearer, open_socket, percentile, post, request, several_at_once, show

WITHIN_SECONDS = 5
# As the page does, in net/api.js.
TRIES = 10
TIMEOUT_SECONDS = 10


class Lobby:
    """Sends what the home page sends, in its order. Only Start is sent again."""

    def __init__(self, server: Server, token: str, counts: Counter[str]) -> None:
        self.server, self.token, self.counts = server, token, counts

    async def ask(self, method: str, path: str, content: str = "") -> Any:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            _, _, answer = await request(self.server, method, path, content, bearer(self.token))
        self.counts["requests"] += 1
        return json.loads(answer)

    async def see_the_turn(self, delay: float) -> None:
        await asyncio.sleep(delay)
        await self.ask("GET", "home/?offline=true")

    async def start(self, delay: float, day: str) -> tuple[float, int]:
        """How long the player waited for the cards, and what the clock said when they came."""
        await asyncio.sleep(delay)
        pressed = time.monotonic()
        for _ in range(TRIES):
            game = await self.ask("POST", "games/", '{"daily": 1}')
            if not game.get("error", {}).get("busy"):
                break
            self.counts["starts sent again"] += 1
            await asyncio.sleep(game["error"]["retry_after"])
        waited = time.monotonic() - pressed
        if (game.get("kind"), game.get("date")) != ("daily", day):
            raise RuntimeError(f"A lobby did not get the day's deal: {game}")
        async with await open_socket(f"{self.server.ws_url}/ws/v1/games/{game['id']}/", self.token) as socket:
            await socket.recv()
        return waited, game["elapsed_ms"]


async def lobbies(server: Server, size: int) -> None:
    chance, counts = random.Random(1), Counter[str]()
    pages = [Lobby(server, token, counts) for token in server.account_tokens(size)]
    midnight = (server.clock.now() + timedelta(days=1)).replace(hour=0, minute=0, second=0)
    server.clock.set(midnight)
    day = midnight.date().isoformat()
    starts = asyncio.gather(*(page.start(chance.uniform(0, WITHIN_SECONDS), day) for page in pages))
    await asyncio.gather(starts, *(page.see_the_turn(chance.uniform(0, 2)) for page in pages))
    waits, clocks = zip(*starts.result(), strict=True)
    [(games,)] = server.sql("SELECT count(*) FROM game_game")
    show(f"{size} lobbies press Start within {WITHIN_SECONDS} s", f"{games} games; {dict(counts)}")
    show("wait for the cards: p50, longest", f"{percentile(waits, 0.5):.1f}, {max(waits):.1f} s")
    show("the game's clock when they were sent: longest", f"{max(clocks)} ms")


async def rooms(server: Server, size: int) -> None:
    chance, tokens = random.Random(1), server.account_tokens(2 * size)

    async def open_room(host: str, guest: str) -> tuple[str, str]:
        path = f"races/{(await post(server, 'races/', {'draw': 1}, host))['id']}/"
        await post(server, f"{path}join/", {}, guest)
        return path, host

    async def start(path: str, host: str) -> int:
        await asyncio.sleep(chance.uniform(0, WITHIN_SECONDS))
        return (await request(server, "POST", f"{path}start/", "{}", bearer(host)))[0]

    opened = await several_at_once(map(open_room, tokens[:size], tokens[size:]))
    statuses = await asyncio.gather(*(start(*room) for room in opened))
    show(f"{size} rooms start within {WITHIN_SECONDS} s", f"{statuses.count(200)} start at the first request")
