"""Runs the site in Daphne, inside this process."""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.urls import get_resolver
from twisted.internet.defer import Deferred

from game.core import limits
from klondike_site.serving.files import allow_open_files
from klondike_site.serving.garbage import collect_on_schedule
from klondike_site.serving.http import BoundedHTTPFactory
from klondike_site.serving.pacing import send_piece
from klondike_site.serving.sockets import BoundedSocket, Inbox

# Connections waiting to be accepted. Twisted's 50 would overflow when the day turns.
BACKLOG = 4096
# For the database, Redis, workers and static files.
_SPARE_FILES = 128
# How long a busy thread may keep the event loop waiting for the interpreter, which it must win back after
# every read and write. Python's own is 5 ms.
_SWITCH_SECONDS = 0.0002
# At SIGTERM: how long requests in flight may take, and when the process ends whatever is still hanging.
DRAIN_SECONDS = 5
EXIT_SECONDS = 15

logger = logging.getLogger(__name__)


class SiteServer(Server):
    """Daphne with this site's protocols. It acts when a connection ends, where Daphne scans them all."""

    def __init__(self, *args: Any, most_connections: int, **options: Any) -> None:
        super().__init__(*args, **options)
        self._http_factory = BoundedHTTPFactory(self, most_connections)
        self._applications: dict[Any, asyncio.Task[None]] = {}
        self._deadlines: dict[Any, asyncio.TimerHandle] = {}
        self._ports: list[Any] = []
        self.failure = None

    @property
    def http_factory(self) -> BoundedHTTPFactory:
        return self._http_factory

    @http_factory.setter
    def http_factory(self, default: Any) -> None:
        """`Server.run` makes its own, and has no hook for another."""

    def run(self) -> None:
        super().run()
        if self.failure:
            raise getattr(self.failure, "socketError", self.failure)

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self._ports.append(port)
        self.ws_factory.protocol = BoundedSocket
        # A client that breaks the protocol is told so in a close frame. The sockets judge origins themselves.
        self.ws_factory.setProtocolOptions(failByDrop=False, allowNullOrigin=True)

    def listen_error(self, failure: Any) -> None:
        """Daphne only logs a failure to listen; `run` raises it."""
        self.failure = failure.value
        self.stop()

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        inbox: Any
        if isinstance(protocol, BoundedSocket):
            inbox = protocol.inbox = Inbox(protocol)
            protocol.scope = scope
        else:
            inbox = asyncio.Queue()
        scope["asgi"] = {"version": "3.0"}
        task = asyncio.create_task(self.application(scope, inbox.get, partial(self.handle_reply, protocol)))
        task.add_done_callback(partial(self._application_ended, protocol))
        self._applications[protocol] = task
        return inbox

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if protocol in self._deadlines:
            return
        if message.get("more_body"):
            await send_piece(protocol, message)
        else:
            protocol.handle_reply(message)

    def count_connections(self) -> int:
        return len(self._applications)

    def application_checker(self) -> None:
        """Daphne's two scans would wake an idle process every second."""

    timeout_checker = application_checker

    def protocol_connected(self, protocol: Any) -> None:
        pass

    def protocol_disconnected(self, protocol: Any) -> None:
        if (task := self._applications.get(protocol)) and protocol not in self._deadlines:
            self._deadlines[protocol] = twisted_loop.call_later(self.application_close_timeout, task.cancel)

    def _application_ended(self, protocol: Any, task: asyncio.Task[None]) -> None:
        del self._applications[protocol]
        if deadline := self._deadlines.pop(protocol, None):
            deadline.cancel()
        if not task.cancelled() and (error := task.exception()):
            logger.error("A connection's application failed.", exc_info=error)
            if not deadline:
                protocol.handle_exception(error)

    def kill_all_applications(self) -> Deferred[Any]:
        """Daphne calls this as the reactor begins to stop, and waits for it."""
        watchdog = threading.Timer(EXIT_SECONDS, _give_up)
        watchdog.daemon = True
        watchdog.start()
        return Deferred.fromFuture(twisted_loop.create_task(self._drain()))

    async def _drain(self) -> None:
        """Sockets need no draining: their clients send again whatever was not acknowledged."""
        for port in self._ports:
            port.stopListening()
        requests = [task for each, task in self._applications.items() if not isinstance(each, BoundedSocket)]
        if requests:
            await asyncio.wait(requests, timeout=DRAIN_SECONDS)
        await asyncio.sleep(0.05)  # The last answer is still to be written.
        for task in self._applications.values():
            task.cancel()
        await asyncio.gather(*self._applications.values(), return_exceptions=True)


def _give_up() -> None:
    logger.error(
        "Something was still waiting %s s after the signal to stop. Ending without it.", EXIT_SECONDS
    )
    os._exit(1)


def run(host: str, port: int, on_listening: Callable[[int], None]) -> None:
    """Serve until SIGTERM or Ctrl+C. `on_listening` is told the port, which matters when 0 was asked."""
    from klondike_site.asgi import application

    get_resolver().url_patterns  # noqa: B018 (loads every view, so that the first visitor need not)
    sys.setswitchinterval(_SWITCH_SECONDS)
    [endpoint] = build_endpoint_description_strings(host=host, port=port)
    server: SiteServer = SiteServer(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        ready_callable=lambda: on_listening(server.listening_addresses[0][1]),
        server_name="",
        most_connections=allow_open_files(limits.CONNECTIONS + _SPARE_FILES) - _SPARE_FILES,
        # Autobahn would apply these to what is sent as well. `BoundedSocket` bounds what arrives.
        websocket_max_message_size=0,
        websocket_max_frame_size=0,
    )
    collect_on_schedule(twisted_loop, server.count_connections)
    server.run()
