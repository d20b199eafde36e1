"""A clock that tests move and server processes read: real time plus an offset in a shared file."""

import mmap
import time
from datetime import UTC, datetime
from pathlib import Path


class SharedClock:
    """Begins at noon UTC, far from the turn of a day. The date is the real one, which browsers read too."""

    def __init__(self, path):
        self.path = Path(path)
        is_new = not self.path.exists()
        if is_new:
            self.path.write_bytes(bytes(8))
        with self.path.open("r+b") as file:
            self._offset = memoryview(mmap.mmap(file.fileno(), 8)).cast("d")
        if is_new:
            self.set(datetime.now(UTC).replace(hour=12, minute=0, second=0, microsecond=0))

    def time(self):
        return time.time() + self._offset[0]

    def now(self):
        return datetime.fromtimestamp(self.time(), UTC)

    def advance(self, seconds):
        self._offset[0] += seconds

    def set(self, moment):
        """Jump to an aware datetime or an ISO text; the clock runs on from there."""
        if isinstance(moment, str):
            moment = datetime.fromisoformat(moment)
        self._offset[0] = moment.timestamp() - time.time()
