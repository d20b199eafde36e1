"""200 people ask for a rated race within ten seconds, on two processes that share PostgreSQL and Redis."""

import asyncio
import json
import random
import time
from tempfile import TemporaryDirectory

from benchmarks.load.clients import bearer, percentile, request, show
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.sites import Sites
from tests.support.stores import Postgres, Redis

PEOPLE = 200
WITHIN_SECONDS = 10
READY_DEALS = """
    SELECT count(DISTINCT deal_id) FROM game_computergame JOIN game_deal deal ON deal.id = deal_id
    WHERE shelf = 'race' AND draw = 1
"""


async def crowd(servers: tuple[Server, Server], tokens: list[str]) -> None:
    chance, began = random.Random(1), time.monotonic()

    async def person(token: str) -> tuple[float, float]:
        """Asks as the page does. Returns when they first asked, and when they had a race."""
        await asyncio.sleep(chance.uniform(0, WITHIN_SECONDS))
        asked = time.monotonic() - began
        while True:
            _, _, answer = await request(
                chance.choice(servers), "POST", "matches/", '{"draw": 1}', bearer(token)
            )
            if (match := json.loads(answer))["race"]:
                return asked, time.monotonic() - began
            await asyncio.sleep(min(1, max(0.2, match["wait_ms"] / 1000 or 1)))

    times = await asyncio.gather(*map(person, tokens))
    waits = [matched - asked for asked, matched in times]
    show("the last has a race after", f"{max(matched for _, matched in times):.1f} s")
    show("wait: p50, longest", f"{percentile(waits, 0.5):.1f}, {max(waits):.1f} s")


def main() -> None:
    with (
        Postgres(durable=True) as postgres,
        Redis() as redis,
        TemporaryDirectory() as folder,
        Sites(postgres, redis).prepared(folder) as first,
        first.twin() as second,
    ):
        [(shelf,)] = first.sql(READY_DEALS)
        asyncio.run(crowd((first, second), first.account_tokens(PEOPLE)))
        ended = time.monotonic()
        [(seats, people, races)] = first.sql(
            "SELECT count(*), count(DISTINCT player_id), count(DISTINCT race_id) FROM game_seat"
        )
        show("seats, people, races", f"{seats}, {people}, {races}")
        show(f"deals left of {shelf}", str(first.sql(READY_DEALS)[0][0]))
        wait_until(lambda: first.sql(READY_DEALS)[0][0] >= shelf, "a full shelf", 120)
        show("the shelf is full again after", f"{time.monotonic() - ended:.1f} s")
        if not seats == people == PEOPLE:
            raise SystemExit("Somebody is in two races, or in none.")


if __name__ == "__main__":
    main()
