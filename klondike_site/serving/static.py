"""Serves static files straight from the apps' folders, compressed on first use and then kept in memory."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import brotli
from django.conf import settings
from django.contrib.staticfiles import finders

from frontend import catalogues, offline_files
from frontend.assets import STATIC_DIR, without_comments
from klondike_site.operations.releases import is_kept, read_from_release

Application = Callable[[Any, Any, Any], Awaitable[None]]

STATIC_PATH = re.compile(r"/static/(?P<version>[0-9a-f]{10})/(?P<name>.+)")
# Stated here because some systems' own tables call JavaScript plain text, which browsers refuse to run.
TEXT_TYPES = {
    ".css": "text/css;charset=utf-8",
    ".js": "text/javascript;charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
FOR_EVER = "max-age=31536000,immutable"
LARGEST_FOR_BEST_BROTLI = 100_000


class Reply(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


NOT_FOUND = Reply(404, {"content-type": "text/plain", "cache-control": "no-store"}, b"No such file.\n")
NOT_ALLOWED = Reply(405, {"allow": "GET, HEAD"}, b"")


# Only kept releases' files, so it is bounded. A thread and a read would cost more than sending one.
_kept: dict[tuple[str, str | None], Reply] = {}


def kept_reply(path: str, accept_encoding: str) -> Reply | None:
    """For a server that can answer without the application."""
    return _kept.get((path, choose_encoding(accept_encoding)))


def with_static_files(application: Application) -> Application:
    files = _list_files()

    def load(version: str, name: str, encoding: str | None) -> Reply:
        key = f"/static/{version}/{name}", encoding
        reply = _kept.get(key) or _from_release(version, name, encoding)
        if reply is None and version == settings.STATIC_VERSION:
            reply = _from_this_release(files, name, encoding)
        elif reply is None and name in files:
            reply = _as_stand_in(load(settings.STATIC_VERSION, name, encoding))
        return _kept.setdefault(key, reply) if reply and reply.status == 200 else NOT_FOUND

    async def reply_for(version: str, name: str, accept_encoding: str) -> Reply:
        if reply := kept_reply(f"/static/{version}/{name}", accept_encoding):
            return reply
        if version == settings.STATIC_VERSION or is_kept(version):
            return await asyncio.to_thread(load, version, name, choose_encoding(accept_encoding))
        if name not in files:
            return NOT_FOUND
        return _as_stand_in(await reply_for(settings.STATIC_VERSION, name, accept_encoding))

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        match = STATIC_PATH.fullmatch(scope["path"]) if scope["type"] == "http" else None
        if not match:
            return await application(scope, receive, send)
        reply = NOT_ALLOWED
        if scope["method"] in ("GET", "HEAD"):
            accept_encoding = dict(scope["headers"]).get(b"accept-encoding", b"").decode("latin-1")
            reply = await reply_for(match["version"], match["name"], accept_encoding)
        headers = {**reply.headers, "content-length": str(len(reply.body))}
        raw_headers = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": reply.status, "headers": raw_headers})
        await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else reply.body})

    return serve


@lru_cache(maxsize=32)
def choose_encoding(accept_encoding: str) -> str | None:
    offers = (offer.partition(";") for offer in accept_encoding.lower().replace(" ", "").split(","))
    accepted = {name for name, _, weight in offers if not re.fullmatch(r"q=0\.?0*", weight)}
    return next((encoding for encoding in ("br", "gzip") if encoding in accepted), None)


def _list_files() -> dict[str, Path]:
    """Requests are looked up here, never joined to a folder, so no path can lead outside."""
    files: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([".*"]):
            files.setdefault(Path(name).as_posix(), Path(storage.path(name)))
    return files


def _as_stand_in(reply: Reply) -> Reply:
    """This release's file must not be cached under another release's name."""
    return reply._replace(headers={**reply.headers, "cache-control": "no-store"})


def _from_release(version: str, name: str, encoding: str | None) -> Reply | None:
    body = None if version == settings.STATIC_VERSION else read_from_release(version, name)
    return None if body is None else _reply(name, body, encoding)


def _from_this_release(files: dict[str, Path], name: str, encoding: str | None) -> Reply | None:
    if name == offline_files.PACK:
        return _reply(name, offline_files.pack(), encoding)
    if script := catalogues.script_for(name):
        return _reply(name, script, encoding)
    try:
        body = files[name].read_bytes()
    except (KeyError, FileNotFoundError):
        return None
    is_ours = files[name].is_relative_to(STATIC_DIR)
    return _reply(name, without_comments(name, body) if is_ours else body, encoding)


def _reply(name: str, body: bytes, encoding: str | None) -> Reply:
    headers = {"cache-control": FOR_EVER}
    text_type = TEXT_TYPES.get(PurePosixPath(name).suffix)
    headers["content-type"] = text_type or mimetypes.guess_type(name)[0] or "application/octet-stream"
    if text_type:
        headers["vary"] = "accept-encoding"
        if encoding:
            headers["content-encoding"] = encoding
            body = _compress(body, encoding)
    return Reply(200, headers, body)


@lru_cache(maxsize=1024)
def _compress(body: bytes, encoding: str) -> bytes:
    if encoding == "gzip":
        return gzip.compress(body, mtime=0)
    compressed: bytes = brotli.compress(body, quality=11 if len(body) <= LARGEST_FOR_BEST_BROTLI else 5)
    return compressed
