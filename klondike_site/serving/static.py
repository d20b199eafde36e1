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

from frontend.assets import STATIC_DIR, without_comments
from klondike_site.operations.releases import read_from_release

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


def with_static_files(application: Application) -> Application:
    files = _list_files()
    # Only this release's files, so it is bounded. A thread and a read would cost more than sending one.
    kept: dict[tuple[str, str | None], Reply] = {}

    async def reply_for(version: str, name: str, encoding: str | None) -> Reply:
        is_current = version == settings.STATIC_VERSION
        if is_current and (name, encoding) in kept:
            return kept[name, encoding]
        reply = await asyncio.to_thread(_reply, files, version, name, encoding)
        if is_current and reply.status == 200:
            kept[name, encoding] = reply
        return reply

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        match = STATIC_PATH.fullmatch(scope["path"]) if scope["type"] == "http" else None
        if not match:
            return await application(scope, receive, send)
        reply = NOT_ALLOWED
        if scope["method"] in ("GET", "HEAD"):
            encoding = choose_encoding(dict(scope["headers"]).get(b"accept-encoding", b"").decode("latin-1"))
            reply = await reply_for(match["version"], match["name"], encoding)
        headers = {**reply.headers, "content-length": str(len(reply.body))}
        raw_headers = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": reply.status, "headers": raw_headers})
        await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else reply.body})

    return serve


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


def _reply(files: dict[str, Path], version: str, name: str, encoding: str | None) -> Reply:
    current = version == settings.STATIC_VERSION
    body = None if current else read_from_release(version, name)
    # The stand-in for a release that is no longer kept must not be cached under that release's name.
    headers = {"cache-control": FOR_EVER if current or body is not None else "no-store"}
    if body is None:
        try:
            body = files[name].read_bytes()
        except (KeyError, FileNotFoundError):
            return NOT_FOUND
        if files[name].is_relative_to(STATIC_DIR):
            body = without_comments(name, body)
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
