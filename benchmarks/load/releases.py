"""The first release beside this tree, for figures that are a ratio of the two."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from tempfile import TemporaryDirectory

import psutil

from tests.releases.first_release import FirstRelease, unpack
from tests.support import server as support
from tests.support.processes import wait_until
from tests.support.server import Server
from tests.support.sites import Sites


class Baseline(FirstRelease):
    def account_tokens(self, count: int) -> list[str]:
        source = support.NEW_ACCOUNTS.replace("game.players.identity", "game.services.players")
        return self.shell(source.format(count=count)).split()


@contextmanager
def side_by_side(sites: Sites) -> Iterator[tuple[Server, Server]]:
    """The first release and this one, each running on a site of its own and with no deal left to find."""
    with ExitStack() as stack:
        source, first, second = (stack.enter_context(TemporaryDirectory()) for _ in range(3))
        old = Baseline(unpack(source), sites.blank(first))
        old.clock.set(datetime.now(UTC).replace(hour=12))
        stack.enter_context(old)
        # The last shelf to be filled.
        stocked = "SELECT count(*) FROM game_deal WHERE shelf = 'free'"
        wait_until(lambda: old.sql(stocked)[0][0] >= 240, "the first release's deals", timeout=600)
        yield old, stack.enter_context(sites.prepared(second))


def own_cpu(server: Server) -> float:
    """Milliseconds, without the workers that find deals."""
    return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2])
