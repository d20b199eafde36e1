"""Sends a streamed answer only as fast as its client reads. Daphne would queue all of it in memory."""

import asyncio
from typing import Any

from game.core import limits


class _Room(asyncio.Event):
    """A Twisted producer, which is set while the connection has room for more, or has closed."""

    pauseProducing = asyncio.Event.clear
    resumeProducing = stopProducing = asyncio.Event.set


async def send_piece(request: Any, message: dict[str, Any]) -> None:
    """Returns when there is room for the next piece. A client that has stopped reading is dropped."""
    if (channel := request.channel) is None:
        return
    room = _Room()
    room.set()
    channel.registerProducer(room, True)
    try:
        request.handle_reply(message)
        async with asyncio.timeout(limits.UNREAD_SECONDS):
            await room.wait()
    except TimeoutError:
        channel.transport.abortConnection()
    finally:
        channel.unregisterProducer()
