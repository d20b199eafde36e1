"""Server CPU for what a visitor does, against the first release. The two take turns, round by round."""

import argparse
import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.load.clients import HUMAN_SECONDS, Player
from benchmarks.load.releases import own_cpu, side_by_side
from tests.browser.online_play import play_to_win
from tests.support import chromium
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.sites import Sites
from tests.support.stores import Postgres, Redis

PLAYERS = 40
INSTALLED = "() => navigator.serviceWorker.controller"
# A page's last requests follow what it shows.
QUIET_MS = 1500


class CountingProxy(Proxy):
    def __init__(self, target_port: int) -> None:
        super().__init__(target_port)
        self.requests: list[str] = []

    async def _deliver(self, writer: Any, data: bytes, due: float, after: Any) -> None:
        self.requests += [path.decode() for path in re.findall(rb"^(?:GET|POST) (/[^ ?]*)", data)]
        await super()._deliver(writer, data, due, after)


class Meter:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.cpu: Counter[str] = Counter()
        self.requests: dict[str, list[str]] = {}

    @contextmanager
    def charge(self, what: str, shares: int = 1) -> Iterator[None]:
        before = own_cpu(self.server)
        yield
        self.cpu[what] += (own_cpu(self.server) - before) / shares


async def arrive_and_win(meter: Meter, tokens: list[str]) -> None:
    server, line = meter.server, meter.server.winning_line()
    players = [Player(server, token, 1, line) for token in tokens]
    with meter.charge("an arrival", len(players)):
        for player in players:
            await player.start()
    server.clock.advance(HUMAN_SECONDS)
    for player in players:
        await player.play(player.left - 1)
    with meter.charge("a daily win", len(players)):
        for player in players:
            await player.play()
    for player in players:
        await player.leave()


def visit(meter: Meter, browser: Browser, name: str) -> None:
    """A first visit, a sign-up that is not counted, and a return visit."""
    server = meter.server
    with (
        CountingProxy(server.port) as proxy,
        browser.new_context(base_url=proxy.url, reduced_motion="reduce") as context,
    ):
        context.set_default_timeout(120_000)

        def measured(what: str, steps: Callable[[Page], None]) -> None:
            proxy.requests.clear()
            with context.new_page() as page, meter.charge(what):
                page.goto("/")
                steps(page)
                page.wait_for_timeout(QUIET_MS)
            meter.requests[what] = proxy.requests.copy()

        def play(page: Page) -> None:
            page.wait_for_timeout(QUIET_MS)
            page.click("#start")
            page.wait_for_selector("[data-card]")
            server.clock.advance(HUMAN_SECONDS)
            play_to_win(page, server.daily_code(), server.winning_line())
            page.get_by_role("dialog", name="You won!").wait_for()
            page.wait_for_timeout(QUIET_MS)
            page.goto("/leaderboard/")

        measured("a first visit", lambda page: page.wait_for_function(INSTALLED).dispose())
        cookies = server.sign_up(name).cookies
        context.add_cookies(
            [{"name": key, "value": value, "url": proxy.url} for key, value in cookies.items()]
        )
        measured("a return visit", play)


def compare(sites: Sites, rounds: int, with_browser: bool) -> None:
    with side_by_side(sites) as servers, ThreadPoolExecutor(1) as thread, chromium.launch() as browser:
        meters = [Meter(server) for server in servers]
        tokens = {meter: meter.server.account_tokens(PLAYERS * (rounds + 1)) for meter in meters}
        for number in range(rounds + 1):
            for meter in meters:
                some = tokens[meter][number * PLAYERS :][:PLAYERS]
                # Playwright has this thread's event loop.
                thread.submit(asyncio.run, arrive_and_win(meter, some)).result()
                if with_browser:
                    visit(meter, browser, f"Visitor {number}")
                if not number:
                    meter.cpu.clear()  # The first round compiles queries and compresses files.
    old, new = meters
    for what in old.cpu:
        counts = " and ".join(str(len(meter.requests[what])) for meter in meters if what in meter.requests)
        then, now = old.cpu[what] / rounds, new.cpu[what] / rounds
        print(f"  {what:<20}{then:>9.1f}{now:>9.1f}{now / then:>8.2f}   {counts and f'{counts} requests'}")
    print(" ", *new.requests.get("a return visit", ()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--databases", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"]
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-browser", action="store_true", help="only arrivals and wins")
    options = parser.parse_args()
    for database in options.databases:
        print(f"{database + ', CPU ms':<22}{'1.0':>9}{'now':>9}{'ratio':>8}", flush=True)
        with ExitStack() as stack:
            stores = (Postgres(durable=True), Redis()) if database == "postgres" else ()
            compare(Sites(*map(stack.enter_context, stores)), options.rounds, not options.no_browser)


if __name__ == "__main__":
    main()
