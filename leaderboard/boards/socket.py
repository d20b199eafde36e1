"""A page of a board, sent again whenever it changes. Nothing in it is personal: watchers share a read."""

from functools import partial
from typing import Any

from django.http import QueryDict
from django.urls import path, re_path

from game.core.threads import in_thread
from game.sockets.base import encode
from game.sockets.feeds import FeedSocket, Reading

from . import boards
from .queries import DAILY, BoardQuery


class BoardSocket(FeedSocket):
    async def opened(self) -> None:
        parameters = QueryDict(self.scope["query_string"])
        query = await in_thread(BoardQuery.parse, parameters, **self.scope["url_route"]["kwargs"])
        await self.watch(query, partial(_read, query))


def _read(query: BoardQuery) -> Reading:
    page = query.read()
    names = [boards.name_topic(row["player"]) for row in page["results"]]
    return Reading(encode({"type": "board", **page}), [query.board.topic, *names])


_socket: Any = BoardSocket.as_asgi()

socket_routes: list[Any] = [
    re_path(r"^ws/v1/leaderboards/codes/(?P<code>[\s\S]+)/$", _socket, {"kind": boards.CODE}),
    *(path(f"ws/v1/leaderboards/{kind}/", _socket, {"kind": kind}) for kind in (DAILY, *boards.PERIODS)),
]
