"""Answers of any length, in bounded memory."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpResponse, HttpResponseBase

PIECE_BYTES = 64 * 1024


class _Streamed(FileResponse):
    block_size = PIECE_BYTES

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Django's own reads the whole file into a list. A thread reads and compresses each piece."""
        pieces = iter(self)
        while (piece := await asyncio.to_thread(next, pieces, None)) is not None:
            yield piece


def download(parts: Iterable[bytes], content_type: str) -> HttpResponseBase:
    """Writes the parts to a nameless file, and answers from that.

    So the work is done in the request's turn, a fault is an error and not half a file, and a slow reader
    holds no thread and no database connection. The file is in the data folder, since /tmp may be memory.
    """
    with ExitStack() as stack:
        file = stack.enter_context(SpooledTemporaryFile(PIECE_BYTES, dir=str(settings.DATA_DIR)))
        for part in parts:
            file.write(part)
        size = file.tell()
        file.seek(0)
        if size <= PIECE_BYTES:
            return HttpResponse(file.read(), content_type=content_type)
        stack.pop_all()  # The response closes it.
        return _Streamed(file, content_type=content_type)
