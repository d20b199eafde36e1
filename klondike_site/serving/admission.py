"""Decides when a request gets a thread. Django would start one for every request that arrives."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from game.core import limits
from game.core.refusals import Refusal

# Requests that compute at once. More finish no sooner, and take the GIL from the event loop.
_TURNS = 4
# A request that is still going by then is waiting on something, and the next may start beside it.
_TURN_SECONDS = 0.2


def busy() -> Refusal:
    return Refusal(503, "unavailable", "The server is busy. It is safe to send this again.", retry_after=2)


class Admission:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._threads = asyncio.Semaphore(limits.RUNNING_REQUESTS)
        self._turns = asyncio.Semaphore(_TURNS)
        self._waiting = 0

    @asynccontextmanager
    async def place(self) -> AsyncIterator[Callable[[], None]]:
        """Waits in line or raises `busy`. Yields a function that gives the place up early."""
        await self._wait_in_line()
        held = {self._threads, self._turns}

        def release(*semaphores: asyncio.Semaphore) -> None:
            for semaphore in held.intersection(semaphores):
                held.remove(semaphore)
                semaphore.release()

        end_of_turn = self.loop.call_later(_TURN_SECONDS, release, self._turns)
        try:
            yield lambda: release(*held)
        finally:
            end_of_turn.cancel()
            release(*held)

    async def _wait_in_line(self) -> None:
        if self._waiting >= limits.WAITING_REQUESTS:
            raise busy()
        self._waiting += 1
        try:
            async with asyncio.timeout(limits.WAITING_SECONDS):
                await self._threads.acquire()
                try:
                    await self._turns.acquire()
                except BaseException:
                    self._threads.release()
                    raise
        except TimeoutError:
            raise busy() from None
        finally:
            self._waiting -= 1
