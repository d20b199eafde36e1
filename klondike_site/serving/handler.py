"""Django's side of an HTTP request."""

from typing import Any

import django
from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from game.core.refusals import Refusal
from game.core.state import PerLoop

from .admission import Admission


class SiteHandler(ASGIHandler):
    """Admits a bounded number of requests, and runs each one's middleware and view in one visit to a thread.

    Django's own handler makes two visits for each middleware.
    """

    def __init__(self) -> None:
        django.setup(set_prefix=False)
        self.load_middleware(is_async=False)
        self._admission = PerLoop(Admission)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz":  # Skips the queue, or a monitor would restart a busy process.
            return await super().__call__(scope, receive, send)
        try:
            async with self._admission().place() as leave:

                async def answer(event: Any) -> None:
                    if event.get("more_body"):
                        leave()  # A streamed answer needs its thread no longer.
                    await send(event)

                await super().__call__(scope, receive, answer)
        except Refusal as refusal:
            from klondike_site.errors import refusal_response

            await self.send_response(refusal_response(refusal), send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return _drop_drf_data(await sync_to_async(self.get_response)(request))


def _drop_drf_data(response: HttpResponseBase) -> HttpResponseBase:
    """DRF's response and view refer to each other, so `data` would stay in memory until a collection."""
    vars(response).pop("data", None)
    return response
