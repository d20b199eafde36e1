"""The static files that the service worker keeps. Scripts and styles come in one request."""

import json
from pathlib import PurePosixPath

from .assets import STATIC_DIR, files_in, without_comments

PACK = "offline-pack.json"
WORKER_SOURCE = "service-worker.js"

_NOT_NEEDED = {WORKER_SOURCE, "icons/preview.png"}
_PACKED_TYPES = {".js": "text/javascript", ".css": "text/css"}


def unpacked() -> list[str]:
    return [name for name in _needed() if PurePosixPath(name).suffix not in _PACKED_TYPES]


def pack() -> bytes:
    """A list of name, type and text."""
    files = [
        (name, media_type, without_comments(name, (STATIC_DIR / name).read_bytes()).decode())
        for name in _needed()
        if (media_type := _PACKED_TYPES.get(PurePosixPath(name).suffix))
    ]
    return json.dumps(files, ensure_ascii=False).encode()


def _needed() -> list[str]:
    return [name for name in files_in(STATIC_DIR) if name not in _NOT_NEEDED]
