"""What one server process can carry, with real games over real sockets, on SQLite and on PostgreSQL."""

import argparse
import asyncio
import gc
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from benchmarks.load import greed, moves, soak, turn, watchers
from klondike_site.serving.files import allow_open_files
from tests.support.sites import Sites
from tests.support.stores import Postgres, Redis

DATABASES = ["sqlite", "postgres"]
PARTS = ["cpu", "late", "watchers", "soak", "turnover", "lobbies", "rooms", "greed"]


async def measure(part: str, sites: Sites, options: argparse.Namespace) -> None:
    """Each part has a new site, so that none inherits another's heap."""
    with TemporaryDirectory() as folder, sites.prepared(folder) as server:
        if part == "cpu":
            await moves.against_echo(server, sites.postgres, options.rounds)
        elif part == "late":
            await moves.late_against_early(server, options.rounds)
        elif part in ("soak", "turnover"):
            await soak.soak(
                server, options.players, options.rate, options.seconds, turnover=part == "turnover"
            )
        elif part == "lobbies":
            await turn.lobbies(server, 500)
        elif part == "rooms":
            await turn.rooms(server, 50)
        elif part == "greed":
            await greed.greed(server)
        elif sites.redis:
            with server.twin() as other:  # The news must cross from one process to another.
                await watchers.fan_out(server, other, options.watchers)
        else:
            await watchers.fan_out(server, server, options.watchers)
        if complaints := server.log.partition("\n")[2]:
            print(f"The server logged:\n{complaints}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=DATABASES, default=DATABASES)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rounds", type=int, default=5, help="of each CPU figure, which is their median")
    parser.add_argument("--players", type=int, default=5_000)
    parser.add_argument("--rate", type=int, default=1_000, help="moves a second, from all players")
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--watchers", type=int, default=1_000)
    options = parser.parse_args()
    allow_open_files(max(options.players, options.watchers) + 1_000)
    gc.disable()  # This process's own pauses would be counted against the server.
    for database in options.databases:
        print(database, flush=True)
        with ExitStack() as stack:
            stores = (Postgres(durable=True), Redis()) if database == "postgres" else ()
            sites = Sites(*map(stack.enter_context, stores))
            for part in options.parts:
                asyncio.run(measure(part, sites, options))
                gc.collect()


if __name__ == "__main__":
    main()
