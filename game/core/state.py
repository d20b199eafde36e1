"""Process state is a module-level object that is never rebound. `PerLoop` holds any that needs a loop."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class PerLoop(Generic[_Value]):
    """Calling it gives the running loop's value, made on first use. A server has one loop; tests, many."""

    def __init__(self, make: Callable[[], _Value]) -> None:
        self._make = make
        self._loop: asyncio.AbstractEventLoop | None = None
        self.latest: _Value | None = None

    def __call__(self) -> _Value:
        loop = asyncio.get_running_loop()
        if self.latest is None or loop is not self._loop:
            self.latest, self._loop = self._make(), loop
        return self.latest
