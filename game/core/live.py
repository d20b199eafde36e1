"""Tells every process that a topic has changed. No data travels: listeners read it from the database.

A process has one subscription on the channel layer, however many sockets it holds. So sockets open and
stay open while Redis is away, and a lost notice only delays an update.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from .state import PerLoop

_GROUP = "live"
_GATHER_SECONDS = 0.02
_TIMEOUT_SECONDS = 2
# The in-process layer forgets a group's members after a day.
_RENEW_SECONDS = 3600

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._name = secrets.token_hex(8)
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._unsent: set[str] = set()
        self._has_unsent = asyncio.Event()
        self._tasks = [in_background(self._send()), in_background(self._receive())]

    def listen(self, topic: str, listener: Callable[[], None]) -> None:
        self._listeners.setdefault(topic, set()).add(listener)

    def unlisten(self, topic: str, listener: Callable[[], None]) -> None:
        listeners = self._listeners.get(topic, set())
        listeners.discard(listener)
        if not listeners:
            self._listeners.pop(topic, None)

    def listeners(self, topic: str) -> int:
        return len(self._listeners.get(topic, ()))

    def announce(self, topic: str) -> None:
        self._notify(topic)
        self._unsent.add(topic)
        self._has_unsent.set()

    def _notify(self, topic: str) -> None:
        for listener in tuple(self._listeners.get(topic, ())):
            listener()

    async def _send(self) -> None:
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            topics, self._unsent = self._unsent, set()
            sent = await _tell_others(self._name, list(topics))
            await asyncio.sleep(_GATHER_SECONDS if sent else 1)

    async def _receive(self) -> None:
        layer: Any = get_channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(_GROUP, channel)
                try:
                    async with asyncio.timeout(_RENEW_SECONDS):
                        while True:
                            message = await layer.receive(channel)
                            for topic in message["topics"] if message["sender"] != self._name else ():
                                self._notify(topic)
                except TimeoutError:
                    await layer.group_discard(_GROUP, channel)
            except Exception as error:
                logger.warning("Live updates from other processes are out of reach: %s", error)
                await asyncio.sleep(1)


hub = PerLoop(Hub)


def publish(topic: str) -> None:
    """Safe from any thread. It never raises, and in a server it never waits."""
    if (latest := hub.latest) and not latest.loop.is_closed():
        latest.loop.call_soon_threadsafe(latest.announce, topic, context=Context())
    elif settings.REDIS_URL:
        async_to_sync(_tell_others)("command", [topic])


def publish_on_commit(topic: str) -> None:
    transaction.on_commit(lambda: publish(topic))


async def _tell_others(sender: str, topics: list[str]) -> bool:
    layer: Any = get_channel_layer()
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            await layer.group_send(_GROUP, {"type": "changed", "sender": sender, "topics": topics})
    except Exception as error:
        logger.warning("Live updates cannot reach other processes: %s", error)
        return False
    return True


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """A task with an empty context, so that it keeps no context variable of the request that started it."""
    return asyncio.create_task(work, context=Context())
